'use client';

import { Lock, LockOpen, RefreshCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, IconButton } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Loaded } from '@/components/ui/loaded';
import { Meter } from '@/components/ui/meter';
import { Panel } from '@/components/ui/panel';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/admin/api';
import type { LiveGame } from '@/lib/admin/metrics/contract';
import { identifyAgain } from '@/lib/platform/browser/player';
import { MAX_NOTE_LENGTH } from '@/lib/platform/typed-text';
import { ratio } from './use-formats';

/** What is being played now, with the switch that closes each game for maintenance. */
export function LiveGames() {
  const t = useTranslations('admin.live');
  const titleOf = useTranslations('titles');
  const asked = useRead(client.query('/api/admin/metrics/live'));
  const parties = useRead(client.query('/api/admin/metrics/parties'));
  const [chosen, choose] = useState<LiveGame | null>(null);

  return (
    <Panel
      title={t('title')}
      text={t('text')}
      tools={
        <IconButton
          label={t('refresh')}
          onClick={() => Promise.all([asked.reload(), parties.reload()])}
        >
          <RefreshCw />
        </IconButton>
      }
    >
      <Loaded asked={asked}>
        {(games) => (
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-5">
            {games.map((live) => (
              <li
                key={live.game}
                data-game={live.game}
                className="flex flex-col gap-2 rounded-2xl bg-night-900 p-3"
              >
                <h3 className="title text-2xl text-accent">{titleOf(live.game)}</h3>
                <Meter
                  share={ratio(live.players, Math.max(...games.map(({ players }) => players)))}
                />
                <p className="flex-1 text-muted text-sm">
                  <strong className="block text-cream">
                    {t('players', { count: live.players })}
                  </strong>
                  {live.running !== null && t('running', { count: live.running })}
                  {live.closure !== null && (
                    <strong className="block text-warn">{t('isClosed')}</strong>
                  )}
                </p>
                <Button
                  look={live.closure === null ? 'secondary' : 'primary'}
                  onClick={() => choose(live)}
                >
                  {live.closure === null ? <Lock /> : <LockOpen />}
                  {t(live.closure === null ? 'close.label' : 'open.label')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {parties.data && <p className="text-muted text-sm">{t('parties', parties.data)}</p>}
      {!asked.failure && <ReadFailure read={parties} text={t('partiesUnread')} />}
      {chosen && <ClosureDialog {...chosen} onDone={asked.reload} onClose={() => choose(null)} />}
    </Panel>
  );
}

function ClosureDialog({
  game,
  closure,
  onDone,
  onClose,
}: LiveGame & { onDone(): void; onClose(): void }) {
  const t = useTranslations('admin.live');
  const title = useTranslations('titles')(game);
  const [note, setNote] = useState('');
  const step = closure === null ? 'close' : 'open';
  const path = '/api/admin/games/{game}/closure';
  const params = { game };
  return (
    <ActionDialog
      title={t(`${step}.title`, { title })}
      text={t(`${step}.text`)}
      submit={t(`${step}.submit`)}
      isDestructive={step === 'close'}
      action={() =>
        step === 'close'
          ? client.post(path, { params, body: { note } })
          : client.delete(path, { params })
      }
      onDone={() => {
        identifyAgain();
        onDone();
      }}
      onClose={onClose}
    >
      {step === 'close' && (
        <TextField
          label={t('close.note')}
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={setNote}
        />
      )}
    </ActionDialog>
  );
}
