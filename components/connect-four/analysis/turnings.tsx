import { useFormatter, useTranslations } from 'next-intl';
import type { Turning } from '@/lib/games/connect-four/client/analysis/report';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import { Disc } from '../disc';

interface TurningsProps {
  readonly turnings: readonly Turning[];
  readonly names: Readonly<Record<Tag, string>>;
  readonly ply: number;
  readonly isSearching: boolean;
  onPick(ply: number): void;
}

/** The moves that threw away a win or a draw, the decisive one first. Each leads to the position before it. */
export function Turnings({ turnings, names, ply, isSearching, onPick }: TurningsProps) {
  const t = useTranslations('connect-four.analysis.turnings');
  const format = useFormatter();

  return (
    <section className="flex flex-col gap-1.5">
      <h2 className="font-semibold text-muted text-sm">{t('title')}</h2>
      <div className="lg:landscape:h-32 lg:landscape:overflow-y-auto">
        {turnings.length === 0 && (
          <p className="rounded-xl bg-night-800 px-3 py-2.5 text-muted text-sm">
            {t(isSearching ? 'searching' : 'none')}
          </p>
        )}
        <ul className="flex flex-col gap-1.5">
          {turnings
            .toSorted((a, b) => Number(b.isDecisive) - Number(a.isDecisive))
            .map((turning) => (
              <li key={turning.ply}>
                <button
                  type="button"
                  aria-current={turning.ply === ply}
                  onClick={() => onPick(turning.ply)}
                  className="flex w-full items-center gap-3 rounded-xl border-2 border-transparent bg-night-800 px-3 py-1.5 text-left text-sm -outline-offset-3 hover:bg-night-700 aria-[current=true]:border-accent"
                >
                  <Disc tag={turning.tag} className="size-7 shrink-0" />
                  <span className="wrap-anywhere leading-tight">
                    <span className="block font-semibold">
                      {t(turning.mistake, { name: names[turning.tag] })}
                      {turning.isDecisive && (
                        <span className="ml-1.5 whitespace-nowrap rounded-full bg-bad px-1.5 text-night-950 text-xs">
                          {' '}
                          {t('decisive')}
                        </span>
                      )}
                    </span>
                    <span className="text-muted text-xs">
                      {t(turning.mistake === 'firstLoss' ? 'firstLossDetail' : 'detail', {
                        move: turning.ply + 1,
                        played: turning.played + 1,
                        better: format.list(
                          turning.better.map((column) => String(column + 1)),
                          { type: 'disjunction' },
                        ),
                      })}
                    </span>
                  </span>
                </button>
              </li>
            ))}
        </ul>
      </div>
    </section>
  );
}
