import {
  BOARD_COLOURS,
  DISC_COLOURS,
  EMBLEMS,
} from '@/lib/games/connect-four/client/board/palette';
import {
  type Board,
  boardOf,
  landingRow,
  type Size,
  type Spot,
} from '@/lib/games/connect-four/rules/board';

interface MiniBoardProps {
  readonly size: Size;
  readonly moves?: readonly number[];
  /** Marks the last disc, or the winning line. */
  readonly isLive?: boolean;
  readonly className: string;
}

/** A position as a small picture. It is decoration: the text beside it says what it shows. */
export function MiniBoard({ size, moves = [], isLive, className }: MiniBoardProps) {
  const frame = { x: -0.25, y: -0.25, width: size.x + 0.5, height: size.y + 0.5 };
  const board = boardOf(size, moves);
  const cells = board.rows.flatMap((row, y) => row.map((tag, x) => ({ tag, x, y })));

  return (
    <svg aria-hidden="true" viewBox={Object.values(frame).join(' ')} className={className}>
      <rect {...frame} rx="0.45" fill={BOARD_COLOURS.base} />
      {cells.map(({ tag, x, y }) => (
        <g key={`${x},${y}`} transform={`translate(${x + 0.5} ${y + 0.5}) scale(0.01)`}>
          <circle r={tag ? 41 : 38} fill={tag ? DISC_COLOURS[tag].base : BOARD_COLOURS.inside} />
          {tag !== 0 && <path d={EMBLEMS[tag]} fill={DISC_COLOURS[tag].edge} opacity="0.55" />}
        </g>
      ))}
      {isLive &&
        spotsOfNote(board).map(({ column, row }) => (
          <circle
            key={`${column},${row}`}
            cx={column + 0.5}
            cy={row + 0.5}
            r="0.43"
            fill="none"
            strokeWidth="0.09"
            className="stroke-cream"
          />
        ))}
    </svg>
  );
}

function spotsOfNote(board: Board): readonly Spot[] {
  const column = board.moves.at(-1);
  return column === undefined || board.winningSpots.length > 0
    ? board.winningSpots
    : [{ column, row: landingRow(board, column) + 1 }];
}
