'use client';

import { clsx } from 'clsx';
import { Bot, SkipForward, Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { SPEEDS } from '@/lib/games/autobattler/client/session';
import { useGame, usePlay } from '../context';
import { AutoplayDialog } from '../menu/autoplay-dialog';
import styles from './controls.module.css';

/** The next-phase button, and in its place the controls of a fight and of autoplay. */
export function Controls() {
  const t = useTranslations('autobattler.controls');
  const { session } = usePlay();
  const isFighting = useGame(({ fight }) => fight !== null);
  const isAutoplaying = useGame(({ autoRounds }) => autoRounds > 0);
  const [isDialogOpen, setDialogOpen] = useState(false);

  return (
    <div className={styles.controls}>
      {(isFighting || isAutoplaying) && <Pace />}
      {isAutoplaying && (
        <button
          type="button"
          onClick={() => session.setAutoplay(0)}
          className={clsx(styles.key, 'flex-auto')}
        >
          <Square className="fill-current text-bad" />
          {t('stop')}
        </button>
      )}
      {!isFighting && !isAutoplaying && (
        <>
          <button type="button" onClick={() => setDialogOpen(true)} className={styles.key}>
            <Bot />
            {t('autoplay')}
          </button>
          <NextButton />
        </>
      )}
      {isDialogOpen && <AutoplayDialog onClose={() => setDialogOpen(false)} />}
    </div>
  );
}

function NextButton() {
  const t = useTranslations('autobattler.controls');
  const { session } = usePlay();
  const { phase, round_kind } = useGame(({ state }) => state);
  const isWaiting = useGame((game) => game.isWaiting);
  const isBreather = useGame((game) => game.isBreather);
  const label = round_kind === 'carousel' ? 'nextRound' : 'fight';
  return (
    <Button
      look="primary"
      isBusy={isWaiting}
      disabled={phase !== 'planning' || isBreather}
      onClick={() => session.order({ action: 'next' })}
      className={clsx(styles.next, 'flex-auto disabled:opacity-60')}
    >
      {t(phase === 'planning' ? label : 'chooseFirst')}
    </Button>
  );
}

function Pace() {
  const t = useTranslations('autobattler.controls');
  const { session } = usePlay();
  const current = useGame(({ speed }) => speed);
  const isFighting = useGame(({ fight }) => fight !== null);
  return (
    <fieldset aria-label={t('pace')} className={styles.pace}>
      {SPEEDS.map((speed) => (
        <button
          key={speed}
          type="button"
          aria-pressed={speed === current}
          onClick={() => session.store.setState({ speed })}
          className={styles.key}
        >
          {speed}×
        </button>
      ))}
      <button
        type="button"
        aria-label={t('skip')}
        title={t('skip')}
        aria-disabled={!isFighting}
        onClick={() => session.endFight()}
        className={styles.key}
      >
        <SkipForward className="fill-current" />
      </button>
    </fieldset>
  );
}
