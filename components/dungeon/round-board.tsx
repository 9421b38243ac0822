import { useEffect, useMemo, useRef } from 'react';
import type { RoundBoardProps } from '@/components/party/live-boards';
import { penFor } from '@/lib/canvas/surface';
import { markSprite } from '@/lib/games/dungeon/client/view/map';
import { TEAM_VIEW, TeamView } from '@/lib/games/dungeon/client/view/team-view';
import type { DiveBoard } from '@/lib/games/dungeon/contract';
import { Pixels } from './pixels';

/** The room that a team is in, with the map of its floor. */
export default function RoundBoard({ data, names }: RoundBoardProps) {
  const { seed, difficulty, position } = data as DiveBoard;
  const depth = position?.depth ?? 0;
  const view = useMemo(() => new TeamView(seed, difficulty, depth), [seed, difficulty, depth]);
  const room = useRef<HTMLCanvasElement>(null);
  const map = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (room.current) {
      view.paintRoom(penFor(room.current), position);
    }
    if (map.current && position) {
      view.paintMap(penFor(map.current), position);
    }
  }, [view, position]);

  return (
    <figure className="flex flex-col gap-1.5">
      <div className="relative overflow-hidden rounded-xl bg-night-950 [image-rendering:pixelated]">
        <canvas ref={room} {...TEAM_VIEW} className="w-full" />
        {depth > 0 && (
          <canvas
            ref={map}
            width={view.world.level.width}
            height={view.world.level.height}
            className="absolute top-1 right-1 w-[30%] rounded-md bg-night-950/85"
          />
        )}
      </div>
      <figcaption className="flex items-center gap-1.5 px-1 font-bold text-sm">
        <bdi className="min-w-0 flex-1 truncate">{names.join(' & ')}</bdi>
        <Pixels sprite={markSprite('trapdoor')} className="w-4" />
        <span className="font-display font-normal text-2xl text-accent leading-none">{depth}</span>
      </figcaption>
    </figure>
  );
}
