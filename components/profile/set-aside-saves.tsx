'use client';

import { ArrowLeftRight, Trash2 } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, IconButton } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { useTimeText } from '@/components/ui/use-time-text';
import { client } from '@/lib/platform/browser/api';
import { uploadsFinished } from '@/lib/platform/browser/uploads';
import type { Profile } from '@/lib/platform/profile/contract';
import { RUNS_SET_ASIDE } from '@/lib/platform/retention';

type Save = Profile['setAside'][number];

interface Question {
  readonly save: Save;
  readonly step: 'swap' | 'remove';
  /** Makes pressing again after a lost answer a repeat. */
  readonly idempotencyKey: string;
}

/** Such as `auto.2.clash` or `coop-<room>.clash`. */
function partsOf(slot: string) {
  const [kind = '', number = ''] = slot.split(/[.-]/);
  return { kind, number };
}

/** The saves that clashed with another, each with a way to play on from it. */
export function SetAsideSaves({ saves, onChange }: { saves: readonly Save[]; onChange(): void }) {
  const t = useTranslations('profile.setAside');
  const titleOf = useTranslations('titles');
  const timeText = useTimeText();
  const [open, setOpen] = useState<Question | null>(null);
  const ask = (save: Save, step: Question['step']) =>
    setOpen({ save, step, idempotencyKey: nanoid() });

  async function perform({ save: { game, slot, revision }, step, idempotencyKey }: Question) {
    await uploadsFinished();
    const params = { game, slot };
    return step === 'swap'
      ? client.post('/api/saves/{game}/{slot}/swap', { params, body: {}, idempotencyKey })
      : client.delete('/api/saves/{game}/{slot}', { params, query: { revision } });
  }

  return (
    <Panel title={t('title')} text={t('text', { max: RUNS_SET_ASIDE })} className="border-warn/50">
      <ul className="flex flex-col gap-3">
        {saves.map((save) => (
          <li
            key={`${save.game} ${save.slot}`}
            data-game={save.game}
            className="flex flex-wrap items-center gap-2"
          >
            <p className="min-w-0 flex-1 basis-56 text-muted text-sm">
              <strong className="block text-accent text-base">{titleOf(save.game)}</strong>
              {save.description && (
                <span className="wrap-anywhere block text-cream">{save.description}</span>
              )}
              {t('slot', partsOf(save.slot))} ·{' '}
              {t(save.slot.includes('.guest-') ? 'guest' : 'elsewhere')} ·{' '}
              {timeText(save.playedAt ?? save.updatedAt)}
            </p>
            <Button onClick={() => ask(save, 'swap')}>
              <ArrowLeftRight />
              {t('swap.submit')}
            </Button>
            <IconButton label={t('remove.title')} onClick={() => ask(save, 'remove')}>
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
      {open && (
        <ActionDialog
          title={t(`${open.step}.title`)}
          text={t(`${open.step}.text`)}
          submit={t(`${open.step}.submit`)}
          isDestructive={open.step === 'remove'}
          action={() => perform(open)}
          onClose={() => {
            setOpen(null);
            // Also after a failure, which may have been only the answer's.
            onChange();
          }}
        />
      )}
    </Panel>
  );
}
