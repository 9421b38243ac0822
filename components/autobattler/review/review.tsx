import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { labelOf } from '@/lib/games/autobattler/rules/calendar';
import { Crest, Token } from '../art';
import { useGame } from '../context';
import { FightResult } from '../details/fight-result';
import { useStandings } from '../hud/standings';
import { FinalBoard } from './final-board';
import { LifeChart } from './life-chart';

/** How the game went for all eight. Opening a seat shows its formation, and marks its line. */
export default function Review() {
  const t = useTranslations('autobattler');
  const { results, last_fight } = useGame(({ state }) => state);
  const [opened, setOpened] = useState<number | null>(null);
  const seats = useStandings().flatMap((standing) => {
    const result = results?.find(({ seat }) => seat === standing.seat);
    return result ? { ...standing, ...result } : [];
  });

  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[auto_1fr]">
      <section aria-label={t('review.life')} className="panel p-4 md:col-start-2">
        <h2 className="title mb-2 text-2xl">{t('review.life')}</h2>
        <LifeChart seats={seats} marked={opened} />
      </section>
      <section className="panel p-2 md:col-start-1 md:row-span-2 md:row-start-1">
        <h2 className="title m-2 text-2xl">{t('review.boards')}</h2>
        <ol aria-label={t('standings.title')} className="grid grid-cols-1 gap-1">
          {seats.map(
            ({ seat, name, player_id, isOwn, placement, hp, board, augments, hp_by_round }) => (
              <li
                key={seat}
                className={clsx(
                  'rounded-2xl',
                  isOwn ? 'bg-night-700 ring-1 ring-good' : 'bg-night-900/70',
                )}
              >
                <button
                  type="button"
                  aria-expanded={opened === seat}
                  onClick={() => setOpened(opened === seat ? null : seat)}
                  className="flex w-full flex-wrap items-center gap-x-2 rounded-2xl px-2 py-1 text-left hover:bg-cream/5"
                >
                  <span className="title w-4 text-3xl">{placement}</span>
                  <Crest seat={seat} playerId={player_id} isOwn={isOwn} className="size-8" />
                  <span className="min-w-0 flex-1 leading-tight">
                    <bdi className="block truncate font-semibold text-sm">{name}</bdi>
                    <span className="block text-muted text-xs">
                      {hp > 0
                        ? t('standings.life', { hp })
                        : hp_by_round.length > 0 &&
                          t('review.outIn', { stage: labelOf(hp_by_round.length) })}
                    </span>
                  </span>
                  <span className="grid w-full grid-cols-10 max-lg:order-1 lg:w-[66%]">
                    {board.map((unit) => (
                      <Token
                        key={`${unit.x}:${unit.y}`}
                        look={unit}
                        pixels={128}
                        className="w-full"
                      />
                    ))}
                  </span>
                  <ChevronDown
                    className={clsx('size-4 text-muted', opened === seat && 'rotate-180')}
                  />
                </button>
                {opened === seat && <FinalBoard units={board} augments={augments} />}
              </li>
            ),
          )}
        </ol>
      </section>
      {last_fight && (
        <section aria-label={t('fight.result')} className="panel flex flex-col gap-2 p-4 text-xs">
          <FightResult report={last_fight} />
        </section>
      )}
    </div>
  );
}
