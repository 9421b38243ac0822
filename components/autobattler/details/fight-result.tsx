'use client';

import { clsx } from 'clsx';
import { Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import { SCHOOL_COLOURS, SIDE_COLOURS } from '@/lib/games/autobattler/client/art/palette';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { opponentAt } from '@/lib/games/autobattler/client/table';
import { ITEMS } from '@/lib/games/autobattler/content/items';
import type { Fighter } from '@/lib/games/autobattler/rules/combat/fighter';
import { describeLogEvent } from '@/lib/games/autobattler/rules/describe';
import type { FightReport } from '@/lib/games/autobattler/rules/state';
import { ItemIcon, Price, Token } from '../art';
import { useGame, usePlay } from '../context';
import { Heading } from './heading';

export const OUTCOME_COLOURS = { won: 'text-good', lost: 'text-bad', drawn: 'text-warn' };

/** Each measure's bar, as lengths with their colours. */
const MEASURES = {
  dealt: ({ tally }: Fighter) =>
    [
      [tally.physical, SCHOOL_COLOURS.physical],
      [tally.magic, SCHOOL_COLOURS.magic],
    ] as const,
  taken: ({ tally }: Fighter) => [[tally.taken, SIDE_COLOURS[1]]] as const,
  support: ({ tally }: Fighter) => [[tally.support, SIDE_COLOURS[0]]] as const,
};

type Measure = keyof typeof MEASURES;

export function FightResult({ report }: { report: FightReport }) {
  const t = useTranslations('autobattler.fight');
  const language = useLocale();
  const { session } = usePlay();
  const [measure, setMeasure] = useState<Measure>('dealt');
  const recording = useMemo(() => record(report), [report]);
  const { outcome, rival, damage, loot } = report;
  const state = useGame((game) => game.state);
  const naming = {
    seat: state.seat,
    nameOf: (seat: number) => opponentAt(state, seat)?.name ?? '',
  };

  return (
    <>
      <Heading
        title={
          <>
            <span className={clsx('text-3xl', OUTCOME_COLOURS[outcome])}>{t(outcome)}</span>
            {loot.gold > 0 && <Price gold={loot.gold} className="font-sans text-sm" />}
            {loot.items.map((item, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the same item can drop twice
              <span key={index} role="img" aria-label={ITEMS[item].name[language]}>
                <ItemIcon id={item} className="size-6" />
              </span>
            ))}
          </>
        }
      >
        <span role="status">
          {describeLogEvent({ type: outcome, seat: rival, amount: damage }, language, naming)}
        </span>
      </Heading>
      {outcome === 'drawn' && rival !== null && <p className="text-muted">{t('drawnStreak')}</p>}
      {recording ? (
        <>
          <div className="flex gap-1 font-semibold text-[0.7rem]">
            {(['dealt', 'taken', 'support'] as const).map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === measure}
                onClick={() => setMeasure(name)}
                className="h-8 flex-auto rounded-md bg-night-950/70 px-1 text-muted aria-pressed:bg-night-600 aria-pressed:text-cream"
              >
                {t(name)}
              </button>
            ))}
            <button
              type="button"
              aria-label={t('replay')}
              title={t('replay')}
              onClick={() => session.replayFight()}
              className="grid h-8 w-9 place-items-center rounded-md bg-night-600"
            >
              <Play className="size-3.5 fill-current" />
            </button>
          </div>
          <Chart fighters={recording.fighters} measure={measure} />
        </>
      ) : (
        <p className="text-muted">{t('otherRules')}</p>
      )}
    </>
  );
}

function Chart({ fighters, measure }: { fighters: readonly Fighter[]; measure: Measure }) {
  const t = useTranslations('autobattler.fight');
  const language = useLocale();
  const rows = fighters
    .map((fighter) => {
      const parts = MEASURES[measure](fighter);
      return { fighter, parts, total: [...parts].reduce((sum, [amount]) => sum + amount, 0) };
    })
    .sort((a, b) => b.total - a.total);
  const longest = Math.max(1, rows[0]?.total ?? 0);

  return (
    <div className="grid grid-cols-2 items-start gap-3">
      {(['ownSide', 'otherSide'] as const).map((name, side) => (
        <ol key={name} aria-label={t(name)}>
          {rows
            .filter(({ fighter }) => fighter.side === side)
            .map(({ fighter, parts, total }) => (
              <li
                key={fighter.index}
                className="flex h-5.5 items-center gap-1 text-[0.65rem] leading-none"
              >
                <Token look={{ ...fighter.unit, items: [] }} className="size-6" />
                <div className="grid flex-1 gap-0.5">
                  <span className="flex justify-between gap-1">
                    <span className={clsx('truncate', side === 0 ? 'text-good' : 'text-bad')}>
                      {fighter.creature.name[language]}
                    </span>
                    <b className="tabular-nums">{total}</b>
                  </span>
                  <span className="flex h-1.5 overflow-hidden rounded-full bg-night-950">
                    {parts.map(([amount, colour]) => (
                      <span
                        key={colour}
                        className="transition-[width]"
                        style={{ width: `${(amount / longest) * 100}%`, backgroundColor: colour }}
                      />
                    ))}
                  </span>
                </div>
              </li>
            ))}
        </ol>
      ))}
    </div>
  );
}
