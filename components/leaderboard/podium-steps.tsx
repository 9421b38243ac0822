import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import { Avatar } from '@/components/profile/avatar';

/** By place. */
const STEPS = [
  'h-28 bg-warn short:h-20',
  'h-20 bg-[#c9cfe8] short:h-16',
  'h-16 bg-[#e0955f] short:h-14',
];
/** The winner stands in the middle. */
const ORDER = ['order-2', 'order-1', 'order-3'];

interface Placed {
  readonly id: string;
  readonly name: string;
  readonly place: number;
  /** Such as "12 points". */
  readonly score: string;
}

/** The first three on their steps, and any others below. */
export function PodiumSteps({ rows }: { rows: readonly Placed[] }) {
  return (
    <div className="mx-auto flex w-full max-w-xl flex-col gap-3">
      <ol className="flex items-end justify-center gap-1.5 border-night-600 border-b-4">
        {rows.slice(0, ORDER.length).map(({ id, name, score, place }, index) => (
          <li
            key={id}
            className={clsx(
              'flex w-1/3 min-w-0 animate-rise flex-col items-center gap-1',
              ORDER[index],
            )}
            style={{ animationDelay: `${(ORDER.length - index) * 150}ms` }}
          >
            {place === 1 && <Crown className="size-8 animate-hop fill-warn text-warn" />}
            <Avatar id={id} isLarge />
            <bdi className="wrap-anywhere line-clamp-2 text-center font-bold leading-tight">
              {name}
            </bdi>
            <p
              className={clsx(
                'flex w-full flex-col items-center justify-center rounded-t-2xl text-night-950 shadow-[inset_0_6px_0_#ffffff55]',
                STEPS[place - 1],
              )}
            >
              <span className="font-display text-4xl leading-none">{place}</span>
              <span className="font-bold text-xs sm:text-sm">{score}</span>
            </p>
          </li>
        ))}
      </ol>
      {rows.length > ORDER.length && (
        <ol className="flex flex-col gap-1.5">
          {rows.slice(ORDER.length).map(({ id, name, score, place }) => (
            <li key={id} className="flex items-center gap-2.5">
              <span className="title w-7 shrink-0 text-center text-3xl text-muted">{place}</span>
              <Avatar id={id} />
              <bdi className="min-w-0 truncate font-bold">{name}</bdi>
              {place === 1 && <Crown className="size-5 shrink-0 fill-warn text-warn" />}
              <span className="ml-auto shrink-0 text-muted text-sm">{score}</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
