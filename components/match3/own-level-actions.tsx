'use client';

import { Check, Flag, PencilRuler, ShieldX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, ButtonLink } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { addresses } from '@/lib/games/match3/addresses';
import { api } from '@/lib/games/match3/client/api';
import type { Challenge } from '@/lib/games/match3/contract';
import { usePlayer } from '@/lib/platform/browser/player';
import { MAX_NOTE_LENGTH } from '@/lib/platform/typed-text';

interface Props {
  readonly challenge: Challenge;
  onTakenDown(): void;
}

/** What can be done about a level that a player has built, besides playing it. */
export function OwnLevelActions({ challenge: { id, isMine, creator }, onTakenDown }: Props) {
  const t = useTranslations('match3.ownLevel');
  const isAdmin = usePlayer(({ player }) => player?.isAdmin);
  const [dialog, setDialog] = useState<'report' | 'takeDown' | null>(null);
  const [note, setNote] = useState('');
  const [isReported, setReported] = useState(false);
  const textsOf = (kind: 'report' | 'takeDown') => ({
    title: t(`${kind}.title`),
    text: t(`${kind}.text`),
    submit: t(`${kind}.submit`),
    onClose: () => setDialog(null),
  });

  return (
    <div className="flex flex-wrap gap-3 max-sm:*:flex-auto">
      <ButtonLink href={addresses.create} className="sm:mr-auto">
        <PencilRuler />
        {t(isMine ? 'backToEditor' : 'buildOwn')}
      </ButtonLink>
      {!isMine && creator && (
        <Button
          aria-live="polite"
          aria-disabled={isReported}
          onClick={() => isReported || setDialog('report')}
        >
          {isReported ? <Check /> : <Flag />}
          {t(isReported ? 'reported' : 'report.submit')}
        </Button>
      )}
      {isAdmin && (
        <Button look="danger" onClick={() => setDialog('takeDown')}>
          <ShieldX />
          {t('takeDown.submit')}
        </Button>
      )}

      {dialog === 'report' && (
        <ActionDialog
          {...textsOf('report')}
          action={() => api.reportLevel(id, note)}
          onDone={() => setReported(true)}
        >
          <TextField
            label={t('note')}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onChange={setNote}
          />
        </ActionDialog>
      )}
      {dialog === 'takeDown' && (
        <ActionDialog
          {...textsOf('takeDown')}
          isDestructive
          action={() => api.takeDownLevel(id)}
          onDone={onTakenDown}
        />
      )}
    </div>
  );
}
