import { useTranslations } from 'next-intl';
import { use, useCallback, useEffect, useRef } from 'react';
import { useRoundParts } from '@/components/party/in-round';
import { ActionScreen } from '@/components/shell/action-screen';
import { useLifetime } from '@/components/shell/use-lifetime';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { CAMP_THEME, CELLAR_THEME, intensityOf } from '@/lib/games/dungeon/client/music';
import { Play } from '@/lib/games/dungeon/client/play';
import type { Seat } from '@/lib/games/dungeon/client/seat';
import { wireStage } from '@/lib/games/dungeon/client/stage-input';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { BagPanel } from './bag/bag-panel';
import { EndPanel } from './end-panel';
import { HeroesPanel } from './heroes-panel';
import { Hud } from './hud/hud';
import { MapPanel, PausePanel } from './panels';
import { PerkPanel } from './perk-panel';
import { DailyContext, PlayContext, TeamContext, usePlay, usePlayState } from './use-play';

/** The playfield, with the HUD over it. */
export function Stage({ seat }: { seat: Seat }) {
  const t = useTranslations('dungeon');
  const canvas = useRef<HTMLCanvasElement>(null);

  const play = useLifetime(
    useCallback(
      (signal: AbortSignal) => {
        const stage = canvas.current?.parentElement;
        if (!canvas.current || !stage) {
          return null;
        }
        const created = new Play(seat, canvas.current, signal);
        wireStage(stage, created, signal);
        signal.addEventListener('abort', () => seat.save());
        return created;
      },
      [seat],
    ),
  );

  const round = useRoundParts();
  const isCovered = round !== null && (round.isCovered || round.isOver);
  useEffect(() => play?.cover(isCovered), [play, isCovered]);

  return (
    <ActionScreen>
      <h1 className="sr-only">{t('card.title')}</h1>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t('hud.field')}
        className="absolute top-0 left-0 max-w-none cursor-crosshair touch-none [image-rendering:pixelated]"
      />
      {play?.seat === seat && (
        <PlayContext value={play}>
          <Hud />
          <Panels subject={seat.subject} />
        </PlayContext>
      )}
    </ActionScreen>
  );
}

function Panels({ subject }: { subject: string }) {
  const panel = usePlayState((state) => state.panel);
  const team = use(TeamContext);
  const daily = use(DailyContext);
  const isPlaying = panel !== 'pause' && panel !== 'dead';
  const isClocked = isPlaying && !(daily && panel);
  usePlaying(isPlaying && panel !== 'won');
  const play = usePlay();
  useMusic(
    usePlayState(({ depth }) => (depth === 0 ? CAMP_THEME : CELLAR_THEME)),
    () => intensityOf(play.store.getState(), play.isFighting),
  );
  useEffect(
    () => (isClocked ? startPlayClock('dungeon', subject) : undefined),
    [isClocked, subject],
  );

  switch (panel) {
    case 'bag':
    case 'trade':
      return <BagPanel isTrading={panel === 'trade'} />;
    case 'perks':
      return <PerkPanel />;
    case 'heroes':
      return <HeroesPanel />;
    case 'map':
      return <MapPanel />;
    case 'pause':
      return daily?.pause ?? <PausePanel />;
    case 'dead':
    case 'won':
      return daily?.ending ?? team?.ending ?? <EndPanel hasWon={panel === 'won'} />;
    default:
      return null;
  }
}
