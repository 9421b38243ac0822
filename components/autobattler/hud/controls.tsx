'use client';

import { clsx } from 'clsx';
import { Bot, Check, Hash, SkipForward, Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { use, useState } from 'react';
import { Button } from '@/components/ui/button';
import { skipLesson } from '@/lib/games/autobattler/client/lesson';
import { SPEEDS, slowestSpeedOf } from '@/lib/games/autobattler/client/session';
import { companyOf } from '@/lib/games/autobattler/client/table';
import { useViewing } from '@/lib/games/autobattler/client/viewing';
import { useGame, usePlay } from '../context';
import { useIsTaught } from '../lesson/use-lesson';
import { AutoplayDialog } from '../menu/autoplay-dialog';
import { VariantContext } from '../variant';
import styles from './controls.module.css';
import { Countdown } from './countdown';

/** The next-phase button, and in its place the controls of a fight and of autoplay. */
export function Controls() {
  const t = useTranslations('autobattler.controls');
  const { session } = usePlay();
  const isFighting = useGame(({ fight }) => fight !== null);
  const isAutoplaying = useGame(({ autoRounds }) => autoRounds > 0);
  const isShared = useGame(({ state }) => state.table !== null);
  const isOut = useGame(({ state }) => state.placement !== null);
  const variant = use(VariantContext);
  const badge = useIsTaught() ? <SkipLesson /> : variant?.badge;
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
          <span className="tight:sr-only">{t('stop')}</span>
        </button>
      )}
      {!isFighting && isShared && (
        <>
          <Countdown />
          {!isOut && <ReadyButton />}
        </>
      )}
      {!isFighting && !isShared && !isAutoplaying && (
        <>
          {badge ?? (
            <button type="button" onClick={() => setDialogOpen(true)} className={styles.key}>
              <Bot />
              {t('autoplay')}
            </button>
          )}
          <NextButton />
        </>
      )}
      {isDialogOpen && <AutoplayDialog onClose={() => setDialogOpen(false)} />}
    </div>
  );
}

function SkipLesson() {
  const t = useTranslations('autobattler.lesson');
  return (
    <button
      type="button"
      onClick={skipLesson}
      className="min-h-9 rounded-xl px-2 font-semibold text-muted text-xs leading-tight underline hover:text-cream tight:max-w-26"
    >
      {t('skip')}
    </button>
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
      data-part="next"
      isBusy={isWaiting}
      disabled={phase !== 'planning' || isBreather}
      onClick={() => session.order({ action: 'next' })}
      className={clsx(styles.next, 'flex-auto disabled:opacity-60')}
    >
      {t(phase === 'planning' ? label : 'chooseFirst')}
    </Button>
  );
}

function ReadyButton() {
  const t = useTranslations('autobattler.controls');
  const { session } = usePlay();
  const state = useGame((game) => game.state);
  const isWaiting = useGame((game) => game.isWaiting);
  const isBreather = useGame((game) => game.isBreather);
  const { phase, ready, round } = state;
  const people = [state, ...companyOf(state)];
  const count = { ready: people.filter((person) => person.ready).length, all: people.length };
  const isChoosing = phase !== 'planning' && !ready;
  const choosing =
    (state.carousel_queue[0] ?? state.seat) === state.seat ? 'chooseFirst' : 'queuing';
  return (
    <Button
      // A press that was meant for the last round, or for the other meaning, must not count.
      key={`${round} ${ready}`}
      look={ready ? undefined : 'primary'}
      aria-pressed={ready}
      title={ready ? t('unready') : undefined}
      isBusy={isWaiting}
      disabled={isChoosing || isBreather}
      onClick={() => session.order({ action: ready ? 'unready' : 'next' })}
      className={clsx(styles.next, 'flex-auto disabled:opacity-60')}
    >
      {ready && <Check className="text-good" />}
      {t(isChoosing ? choosing : 'ready')}
      {!isChoosing && (
        <span
          role="img"
          aria-label={t('readyCount', count)}
          className="font-bold font-sans text-sm tabular-nums"
        >
          {count.ready}/{count.all}
        </span>
      )}
    </Button>
  );
}

function Pace() {
  const t = useTranslations('autobattler.controls');
  const { session } = usePlay();
  const current = useGame(({ speed }) => speed);
  const isFighting = useGame(({ fight }) => fight !== null);
  const slowest = useGame(({ state }) => slowestSpeedOf(state));
  const showsAllNumbers = useViewing((viewing) => viewing.showsAllNumbers);
  const isTaught = useIsTaught();
  return (
    <fieldset aria-label={t('pace')} className={styles.pace}>
      {!isTaught && (
        <button
          type="button"
          aria-label={t('allNumbers')}
          title={t('allNumbers')}
          aria-pressed={showsAllNumbers}
          onClick={() => useViewing.setState({ showsAllNumbers: !showsAllNumbers })}
          className={styles.key}
        >
          <Hash />
        </button>
      )}
      {SPEEDS.filter((speed) => speed >= slowest).map((speed) => (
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
