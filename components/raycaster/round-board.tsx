import type { RoundBoardProps } from '@/components/party/live-boards';
import { MAP_COLOURS, SHAPES, TILE_COLOURS } from '@/lib/games/raycaster/client/automap';
import { mapOf } from '@/lib/games/raycaster/content/map-of';
import { Tile } from '@/lib/games/raycaster/content/types';
import type { RaceBoard } from '@/lib/games/raycaster/contract';
import { placesOf, tileAt } from '@/lib/games/raycaster/rules/tiles';

/** In degrees. Steps of this size keep any number of hues apart. */
const GOLDEN_ANGLE = 137.5;
const DEGREES = 180 / Math.PI;

/** The whole map, with each runner's arrow. Secret walls look like any other. */
export default function RoundBoard({ data, names }: RoundBoardProps) {
  const { runners, ...which } = data as RaceBoard;
  const map = mapOf(which);
  const places = placesOf(map);
  const outlineOf = (tile: string) =>
    places
      .filter(({ x, y }) => String(tileAt(map, x, y)) === tile)
      .map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`)
      .join('');
  const floor = outlineOf(String(Tile.FLOOR));

  return (
    <svg
      role="img"
      aria-label={names.join(', ')}
      viewBox={`0 0 ${map.width} ${map.height}`}
      className="w-full overflow-visible"
    >
      <path d={floor} stroke={MAP_COLOURS.wall} strokeWidth="0.5" strokeLinejoin="round" />
      {Object.entries(TILE_COLOURS).map(([tile, colour]) => (
        <path key={tile} d={outlineOf(tile)} fill={colour} shapeRendering="crispEdges" />
      ))}
      {runners.map(({ seat, x, y, direction }, index) => (
        <g
          key={seat}
          fill={`oklch(0.85 0.15 ${70 + seat * GOLDEN_ANGLE})`}
          stroke="#080a18"
          strokeWidth="0.25"
          strokeLinejoin="round"
          paintOrder="stroke"
          className="transition-transform duration-1000"
          style={{ transform: `translate(${x}px, ${y}px)` }}
        >
          <path d={SHAPES.arrow} transform={`rotate(${direction * DEGREES}) scale(1.3)`} />
          <text
            x={x < map.width / 2 ? 1.1 : -1.1}
            y={0.4 + 1.1 * ((seat % 3) - 1)}
            textAnchor={x < map.width / 2 ? 'start' : 'end'}
            fontSize="1.15"
            fontWeight="700"
          >
            {names[index]}
          </text>
        </g>
      ))}
    </svg>
  );
}
