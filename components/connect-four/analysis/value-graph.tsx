import { useTranslations } from 'next-intl';
import type { ChartPoint } from '@/lib/games/connect-four/client/analysis/chart';
import type { Turning } from '@/lib/games/connect-four/client/analysis/report';
import { DISC_COLOURS } from '@/lib/games/connect-four/client/board/palette';
import { Disc } from '../disc';

/** Keeps the first few moves of a line from being stretched over the whole width. */
const LEAST_PLIES = 12;

interface ValueGraphProps {
  readonly points: readonly ChartPoint[];
  readonly turnings: readonly Turning[];
  readonly plies: number;
  readonly ply: number;
  onPick(ply: number): void;
}

/** A bar for each position: up for red, down for yellow, hollow if estimated. It is a slider too. */
export function ValueGraph({ points, turnings, plies, ply, onPick }: ValueGraphProps) {
  const t = useTranslations('connect-four.analysis');
  const slots = Math.max(plies, LEAST_PLIES) + 1;
  const percent = (slot: number) => `${(100 * slot) / slots}%`;

  return (
    <div className="flex h-20 gap-2 rounded-2xl bg-night-800 p-2 short:h-18 has-focus-visible:outline-3">
      <div className="flex flex-col justify-around">
        <Disc tag={1} className="size-5" />
        <Disc tag={2} className="size-5" />
      </div>
      <div className="relative flex-1">
        <svg aria-hidden="true" className="size-full overflow-visible">
          <rect
            x={percent(ply)}
            width={percent(1)}
            height="100%"
            rx="3"
            className="fill-night-600"
          />
          <line x2="100%" y1="50%" y2="50%" className="stroke-night-500" />
          {points.map(({ ply, height, isProved }) => {
            const length = Math.max(3, Math.abs(height) * 42);
            const colour =
              height === 0 ? 'var(--color-muted)' : DISC_COLOURS[height > 0 ? 1 : 2].base;
            return (
              <rect
                key={ply}
                x={percent(ply + 0.16)}
                y={`${height > 0 ? 51.5 - length : 48.5}%`}
                width={percent(0.68)}
                height={`${length}%`}
                rx="1.5"
                fill={colour}
                fillOpacity={isProved ? 1 : 0.15}
                stroke={isProved ? undefined : colour}
              />
            );
          })}
          {turnings.map(({ ply, tag }) => (
            <circle
              key={ply}
              cx={percent(ply + 1.5)}
              cy={tag === 1 ? '14%' : '86%'}
              r="3.5"
              className="fill-cream"
            />
          ))}
        </svg>
        <input
          type="range"
          aria-label={t('graph')}
          aria-valuetext={t('position', { ply, plies })}
          max={plies}
          value={ply}
          onChange={(event) => onPick(event.target.valueAsNumber)}
          style={{ width: percent(plies + 1) }}
          className="absolute inset-y-0 left-0 h-full cursor-pointer opacity-0"
        />
      </div>
    </div>
  );
}
