'use client';

import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { playSound } from '@/lib/canvas/audio';
import { Playback } from '@/lib/games/autobattler/client/fight/playback';
import type { Recording } from '@/lib/games/autobattler/client/fight/recording';
import { sounds } from '@/lib/games/autobattler/client/sounds';
import { isWatching, opponentAt } from '@/lib/games/autobattler/client/table';
import { useGame, usePlay } from '../context';
import { OUTCOME_COLOURS } from '../details/fight-result';
import styles from './arena.module.css';
import { FarSide, WatchedBoards } from './far-side';
import { Floor } from './floor';
import { Merging } from './merging';
import { Messages } from './messages';
import { Offer } from './offer';
import { useRows } from './position';
import { Scoreboard } from './scoreboard';
import { Spots } from './spots';

/** The scoreboard is drawn anew this often. */
const SCORE_TICKS = 2;

export function Stage() {
  const fight = useGame((game) => game.fight);
  const rows = useRows();
  const isOut = useGame(({ state }) => isWatching(state));
  return (
    <div className={styles.arena}>
      <div className={styles.stage}>
        <Floor rows={rows} />
        {fight && <Fight key={fight.report.seed} recording={fight} />}
        {!fight && (isOut ? <WatchedBoards /> : <FarSide />)}
        {!isOut && !fight && <Spots />}
        {!isOut && <Merging />}
        <Messages />
      </div>
      <Offer />
    </div>
  );
}

function Fight({ recording }: { recording: Recording }) {
  const t = useTranslations('autobattler.fight');
  const language = useLocale();
  const { session } = usePlay();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tick, setTick] = useState(0);
  const [isDecided, setDecided] = useState(false);
  const { outcome } = recording.report;
  const watched = useGame(({ state }) => opponentAt(state, recording.report.seat)?.name);
  const dodged = t('dodged');

  useEffect(() => {
    const life = new AbortController();
    if (canvas.current) {
      new Playback(canvas.current, recording, {
        wording: { language, dodged },
        speed() {
          const { isPaused, speed, state } = session.store.getState();
          return isPaused && !state.table ? 0 : speed;
        },
        onTick: (now) => setTick(now === recording.report.ticks ? now : now - (now % SCORE_TICKS)),
        onDecided() {
          playSound(sounds[recording.report.outcome]);
          setDecided(true);
        },
        onEnd: () => session.endFight(),
      }).play(life.signal);
    }
    return () => life.abort();
  }, [session, recording, language, dodged]);

  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t('picture')}
        className="pointer-events-none absolute z-10 size-full"
      />
      <Scoreboard recording={recording} tick={tick} />
      {isDecided && (
        <p className={clsx(styles.banner, 'title', OUTCOME_COLOURS[outcome])}>
          {watched && <bdi className="block truncate text-[0.45em] text-cream">{watched}</bdi>}
          {t(outcome)}
        </p>
      )}
    </>
  );
}
