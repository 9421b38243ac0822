'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Choice, LABEL, TextField } from '@/components/ui/fields';
import { Select } from '@/components/ui/select';
import { client } from '@/lib/admin/api';
import type { PlayerFile } from '@/lib/admin/moderation/contract';
import type { Reply } from '@/lib/platform/browser/http';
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
  action(): Promise<Reply<unknown>>;
  readonly fields?: ReactNode;
  /** What the dialog's text names besides the player. */
  readonly what?: string;
}

/** Asks before anything is done to a player. */
export function MeasureDialog({ measure, file, onDone, onClose }: MeasureDialogProps) {
  const t = useTranslations(`admin.measures.${measure.kind}`);
  const { action, fields, what = '' } = useForm(measure, file);
  const { name } = file.player;
  return (
    <ActionDialog
      title={t('title')}
      text={t('text', { name, what })}
      submit={t('submit')}
      isDestructive={['ban', 'reset', 'removeScore', 'revoke'].includes(measure.kind)}
      action={action}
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
  const params = { id: player.id };

  switch (measure.kind) {
    case 'rename':
      return {
        action: () => client.post('/api/admin/players/{id}/name', { params, body: { name } }),
        fields: <TextField label={t('rename.name')} value={name} onChange={setName} />,
      };
    case 'grant':
    case 'revoke': {
      const body = { isAdmin: measure.kind === 'grant' };
      return { action: () => client.post('/api/admin/players/{id}/role', { params, body }) };
    }
    case 'unban':
      return { action: () => client.delete('/api/admin/players/{id}/ban', { params }) };
    case 'ban': {
      const options = BAN_DAYS.map((count) => ({
        value: String(count),
        label: t('ban.days', { count }),
      }));
      const body = { reason, until: Date.now() + Number(days) * DAY };
      return {
        action: () => client.post('/api/admin/players/{id}/ban', { params, body }),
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
      const body = { game, score: id };
      return {
        action: () => client.post('/api/admin/players/{id}/remove-score', { params, body }),
        what,
      };
    }
    case 'reset': {
      const { game } = measure;
      const parts = campaigns
        .filter((each) => each.game === game)
        .map((each) => ({ value: each.id, label: each.name }));
      const options = [{ value: '', label: t('reset.whole') }, ...parts];
      const body = { game, campaign: campaign || undefined };
      return {
        action: () => client.post('/api/admin/players/{id}/reset', { params, body }),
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
