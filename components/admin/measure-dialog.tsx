'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Choice, LABEL, TextField } from '@/components/ui/fields';
import { Select } from '@/components/ui/select';
import type { PlayerFile } from '@/lib/admin/moderation/contract';
import { request } from '@/lib/platform/browser/player';
import type { GameName } from '@/lib/platform/game-names';
import { DAY } from '@/lib/platform/time';
import { MAX_NOTE_LENGTH } from '@/lib/platform/typed-text';

const BAN_DAYS = [1, 7, 30, 365, 36_500];

export type Measure =
  | { readonly kind: 'rename' | 'grant' | 'revoke' | 'ban' | 'unban' }
  | { readonly kind: 'reset'; readonly game: GameName }
  | { readonly kind: 'removeScore'; readonly score: PlayerFile['scores'][number] };

interface MeasureDialogProps {
  readonly measure: Measure;
  readonly file: PlayerFile;
  onDone(): void;
  onClose(): void;
}

interface Form {
  readonly route: string;
  /** Without one, the request is a DELETE. */
  readonly body?: object;
  readonly fields?: ReactNode;
  /** What the dialog's text names besides the player. */
  readonly what?: string;
}

/** Asks before anything is done to a player. */
export function MeasureDialog({ measure, file, onDone, onClose }: MeasureDialogProps) {
  const t = useTranslations(`admin.measures.${measure.kind}`);
  const { route, body, fields, what = '' } = useForm(measure, file);
  const { id, name } = file.player;
  return (
    <ActionDialog
      title={t('title')}
      text={t('text', { name, what })}
      submit={t('submit')}
      isDestructive={['ban', 'reset', 'removeScore', 'revoke'].includes(measure.kind)}
      action={() =>
        request(body ? 'POST' : 'DELETE', `/api/admin/players/${id}/${route}`, { body })
      }
      onDone={onDone}
      onClose={onClose}
    >
      {fields}
    </ActionDialog>
  );
}

function useForm(measure: Measure, { player, campaigns }: PlayerFile): Form {
  const t = useTranslations('admin.measures');
  const titleOf = useTranslations('titles');
  const [name, setName] = useState(player.name);
  const [reason, setReason] = useState('');
  const [days, setDays] = useState('7');
  const [campaign, setCampaign] = useState('');

  switch (measure.kind) {
    case 'rename':
      return {
        route: 'name',
        body: { name },
        fields: <TextField label={t('rename.name')} value={name} onChange={setName} />,
      };
    case 'grant':
    case 'revoke':
      return { route: 'role', body: { isAdmin: measure.kind === 'grant' } };
    case 'unban':
      return { route: 'ban' };
    case 'ban': {
      const options = BAN_DAYS.map((count) => ({
        value: String(count),
        label: t('ban.days', { count }),
      }));
      return {
        route: 'ban',
        body: { reason, until: Date.now() + Number(days) * DAY },
        fields: (
          <>
            <TextField
              label={t('ban.reason')}
              maxLength={MAX_NOTE_LENGTH}
              value={reason}
              onChange={setReason}
            />
            <Choice label={t('ban.length')} value={days} options={options} onChange={setDays} />
          </>
        ),
      };
    }
    case 'removeScore': {
      const { game, id, name: what } = measure.score;
      return { route: 'remove-score', body: { game, score: id }, what };
    }
    case 'reset': {
      const { game } = measure;
      const parts = campaigns
        .filter((each) => each.game === game)
        .map((each) => ({ value: each.id, label: each.name }));
      const options = [{ value: '', label: t('reset.whole') }, ...parts];
      return {
        route: 'reset',
        body: { game, campaign: campaign || undefined },
        what: parts.find(({ value }) => value === campaign)?.label ?? titleOf(game),
        fields: parts.length > 0 && (
          <div className="grid gap-1.5">
            <span aria-hidden className={LABEL}>
              {t('reset.part')}
            </span>
            <Select<string>
              label={t('reset.part')}
              value={campaign}
              options={options}
              onChange={setCampaign}
            />
          </div>
        ),
      };
    }
  }
}
