import { useTranslations } from 'next-intl';
import { lifeLine, spreadMarks, stageStarts } from '@/lib/games/autobattler/client/life-lines';
import { MODES } from '@/lib/games/autobattler/content/modes';
import { labelOf } from '@/lib/games/autobattler/rules/calendar';
import { useGame } from '../context';

const SIZE = { width: 320, height: 180 };
/** The plot's edges, within that size. */
const PLOT = { left: 26, right: 306, top: 10, bottom: 160 };
const MARK_RADIUS = 6;
const COLOURS = [
  '#ffcf5c',
  '#5fd6e8',
  '#f59bff',
  '#ff9a62',
  '#9fa8ff',
  '#ff7a8a',
  '#d3e0f5',
  '#c2b280',
];
const OWN_COLOUR = 'var(--color-good)';

interface Seat {
  readonly seat: number;
  readonly name: string;
  readonly isOwn?: boolean;
  readonly placement: number | null;
  readonly hp_by_round: readonly (number | null)[];
}

/** A line for each seat, which ends in its placement. The player's own and the marked one stand out. */
export function LifeChart({ seats, marked }: { seats: readonly Seat[]; marked: number | null }) {
  const t = useTranslations('autobattler.review');
  const startingHp = useGame(({ state }) => MODES[state.mode].startingHp);
  const lines = seats.map((seat, index) => ({
    ...seat,
    points: lifeLine(seat.hp_by_round, startingHp),
    colour: seat.isOwn ? OWN_COLOUR : COLOURS[index],
    isBold: seat.isOwn === true || seat.seat === marked,
  }));
  const all = lines.flatMap(({ points }) => points);
  if (all.length === 0) {
    return <p className="text-muted text-sm">{t('unnoted')}</p>;
  }
  const rounds = Math.max(...all.map(({ round }) => round));
  const most = Math.max(startingHp, ...all.map(({ hp }) => hp));
  const xOf = (round: number) => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const yOf = (hp: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * hp) / most;
  const faint = marked === null ? 0.75 : 0.3;
  const starts = stageStarts(rounds);
  const ends = lines.toReversed().flatMap((line) => {
    const end = line.points.at(-1);
    return end && line.placement ? { ...line, x: xOf(end.round), y: yOf(end.hp) } : [];
  });
  const inWords = lines
    .filter(({ isBold }) => isBold)
    .map(({ name, points }) => {
      const told = points.filter(
        ({ round }, index) => starts.includes(round) || index === points.length - 1,
      );
      return `${name}: ${told.map(({ hp, round }) => t('point', { hp, stage: labelOf(round) })).join(', ')}`;
    });

  return (
    <>
      <svg
        role="img"
        aria-label={inWords.join('. ')}
        viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
        className="mx-auto w-full max-w-lg fill-muted text-[10px]"
      >
        {[0, startingHp / 2, startingHp].map((hp) => (
          <g key={hp}>
            <path d={`M${PLOT.left} ${yOf(hp)}H${PLOT.right}`} className="stroke-night-600" />
            <text x={PLOT.left - 5} y={yOf(hp) + 3} textAnchor="end">
              {hp}
            </text>
          </g>
        ))}
        {starts.map((round) => (
          <g key={round}>
            <path d={`M${xOf(round)} ${PLOT.top}V${PLOT.bottom}`} className="stroke-night-700" />
            <text x={xOf(round)} y={SIZE.height - 2} textAnchor="middle">
              {labelOf(round)}
            </text>
          </g>
        ))}
        {lines
          .toSorted((a, b) => Number(a.isBold) - Number(b.isBold))
          .map(({ seat, points, colour, isBold }) => (
            <polyline
              key={seat}
              points={points.map(({ round, hp }) => `${xOf(round)},${yOf(hp)}`).join(' ')}
              fill="none"
              stroke={colour}
              strokeWidth={isBold ? 3 : 1.25}
              strokeLinejoin="round"
              opacity={isBold ? 1 : faint}
            />
          ))}
        {spreadMarks(ends, 2 * MARK_RADIUS, (PLOT.top + PLOT.bottom) / 2).map(
          ({ seat, x, y, colour, placement }) => (
            <g key={seat} transform={`translate(${x} ${y})`}>
              <circle r={MARK_RADIUS} fill={colour} className="stroke-night-800" />
              <text y={3.2} textAnchor="middle" className="fill-night-950 font-bold text-[9px]">
                {placement}
              </text>
            </g>
          ),
        )}
      </svg>
      <ul aria-hidden className="mt-2 flex flex-wrap gap-x-3 gap-y-1 text-xs">
        {lines.map(({ seat, name, colour, placement, isBold }) => (
          <li key={seat} className="flex max-w-full items-center gap-1">
            <b
              className="grid size-4 shrink-0 place-items-center rounded-full text-[0.65rem] text-night-950"
              style={{ backgroundColor: colour }}
            >
              {placement}
            </b>
            <bdi className={isBold ? 'truncate font-bold' : 'truncate text-muted'}>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
