import type { RoundBoardProps } from '@/components/party/live-boards';
import type { Pen, SurfaceSize } from '@/lib/canvas/surface';
import { SKINS } from '@/lib/games/match3/client/art/skins';
import { paintStill } from '@/lib/games/match3/client/editor/sketch';
import type { RaceBoard } from '@/lib/games/match3/contract';
import { Painting } from './painting';

export default function RoundBoard({ data, names }: RoundBoardProps) {
  const { theme, ...board } = data as RaceBoard;
  const paint = (pen: Pen, size: SurfaceSize) => paintStill(pen, size, board, SKINS[theme]);
  return (
    <figure>
      <div className="relative aspect-square">
        <Painting paint={paint} className="absolute size-full" />
      </div>
      <figcaption className="truncate text-center font-bold text-sm">
        <bdi>{names[0]}</bdi>
      </figcaption>
    </figure>
  );
}
