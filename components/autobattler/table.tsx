'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { NO_ATTENTION } from '@/lib/games/autobattler/client/attention';
import { intensityOf, THEME } from '@/lib/games/autobattler/client/music';
import { isWatching } from '@/lib/games/autobattler/client/table';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { Almanac } from './almanac/almanac';
import { Stage } from './arena/stage';
import { useGame, usePlay } from './context';
import { Sidecard } from './details/sidecard';
import { Dragging } from './dragging';
import { Controls } from './hud/controls';
import { Economy } from './hud/economy';
import { Inventory } from './hud/inventory';
import { Log } from './hud/log';
import { RoundBar } from './hud/round-bar';
import { Shop } from './hud/shop';
import { Standings } from './hud/standings';
import { Traits } from './hud/traits';
import { Watching } from './hud/watching';
import { Coach } from './lesson/coach';
import { useIsTaught, useShows } from './lesson/use-lesson';
import { PauseDialog } from './menu/pause-dialog';
import styles from './table.module.css';
import { usePlanMarks } from './use-plan-marks';
import { useShortcuts } from './use-shortcuts';

/** The screen of a running game. */
export function Table() {
  const t = useTranslations('autobattler');
  const { session, attention, almanac } = usePlay();
  const difficulty = useGame(({ state }) => state.difficulty);
  const isPaused = useGame((game) => game.isPaused);
  const isFighting = useGame(({ fight }) => fight !== null);
  const isOut = useGame(({ state }) => isWatching(state));
  const isTaught = useIsTaught();
  const shows = useShows();
  const chapter = useStore(almanac);

  const table = useRef<HTMLDivElement>(null);
  useShortcuts();

  // On a screen too short for both, the site's header gives way to the game's buttons.
  useEffect(() => {
    table.current?.scrollIntoView({ block: 'end' });
  }, []);

  usePlanMarks();

  usePlaying(!isPaused);
  useMusic(THEME, () =>
    isPaused ? null : intensityOf(isFighting, session.store.getState().state.hp),
  );
  useEffect(() => startPlayClock('autobattler', difficulty), [difficulty]);

  useEffect(() => {
    if (isFighting) {
      attention.setState(NO_ATTENTION);
    }
  }, [attention, isFighting]);

  useEffect(
    () =>
      attention.subscribe(({ chosen, dragged, scouted }) => {
        if (chosen || dragged || scouted !== null) {
          session.store.setState({ isChartOpen: false });
        }
      }),
    [session, attention],
  );

  return (
    <Dragging>
      <div className={styles.backdrop} />
      <div
        ref={table}
        data-fills-screen="header"
        data-fighting={isFighting}
        className={styles.table}
      >
        <h1 className="sr-only">{t('card.title')}</h1>
        <RoundBar />
        {isTaught ? <Coach /> : <Standings />}
        {shows('traits') && <Traits />}
        <Stage />
        {isOut ? (
          <Watching />
        ) : (
          <>
            {shows('items') && <Inventory />}
            <Economy />
            {!isFighting && <Shop />}
          </>
        )}
        <Controls />
        {shows('rest') && <Log className={styles.log} />}
        <Sidecard />
      </div>
      {isPaused && <PauseDialog />}
      {chapter && (
        <Almanac
          first={chapter}
          units={session.store.getState().holding.units}
          onClose={() => almanac.setState(null, true)}
        />
      )}
    </Dragging>
  );
}
