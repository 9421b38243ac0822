'use client';

import { clsx } from 'clsx';
import { Check, Footprints, Sparkles, Timer, X } from 'lucide-react';
import { useFormatter, useLocale, useMessages, useTranslations } from 'next-intl';
import type { Theme } from '@/lib/games/match3/content/design';
import { describe } from '@/lib/games/match3/describe';
import {
  type Counter,
  counterOf,
  highestOf,
  isBroken,
  isGoal,
  isReached,
  lowestOf,
  type Objective,
  type Tally,
} from '@/lib/games/match3/rules/objectives';
import styles from './match3.module.css';
import { EmblemPicture } from './painting';

interface Props {
  readonly objectives: readonly Objective[];
  readonly skin: Theme;
  /** With it, each objective shows how far it has come. */
  readonly tally?: Tally;
}

export function Objectives({ objectives, skin, tally }: Props) {
  const t = useTranslations('match3.hud');
  const words = useMessages().match3.objective;
  const language = useLocale();
  return (
    <ul aria-label={t('objectives')} className="grid gap-1.5 short:gap-0.5">
      {objectives.map((objective) => (
        <li
          key={counterOf(objective) + objective.operator}
          className="flex items-center gap-2.5 text-left text-sm"
        >
          <CounterPicture
            counter={counterOf(objective)}
            skin={skin}
            className="size-8 short:size-7"
          />
          <div className="grid min-w-0 flex-1 grid-cols-[1fr_auto] items-center gap-x-2 gap-y-1">
            <span className="font-medium leading-tight">
              {describe(objective, words, language)}
            </span>
            {tally && <Gauge objective={objective} tally={tally} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

const ICONS = { score: Sparkles, moves: Footprints, time: Timer };

export function CounterPicture({
  counter,
  skin,
  className,
}: {
  counter: Counter;
  skin: Theme;
  className: string;
}) {
  if (counter === 'score' || counter === 'moves' || counter === 'time') {
    const Icon = ICONS[counter];
    return <Icon className={clsx('shrink-0 p-1 text-warn', className)} />;
  }
  return <EmblemPicture emblem={counter} skin={skin} className={className} />;
}

function Gauge({ objective, tally }: { objective: Objective; tally: Tally }) {
  const t = useTranslations('match3.hud');
  const format = useFormatter();
  const value = tally[counterOf(objective)];
  const full = isGoal(objective) ? lowestOf(objective) : highestOf(objective);
  const hasFailed = isBroken(objective, tally);
  const isDone = isGoal(objective) && isReached(objective, tally) && !hasFailed;
  const unfinished = isGoal(objective) ? 'bg-accent' : 'bg-warn';
  return (
    <>
      <span
        className={clsx(
          'flex items-center gap-1 font-bold tabular-nums',
          isDone && 'text-good',
          hasFailed && 'text-bad',
        )}
      >
        {isDone && (
          <Check
            role="img"
            aria-label={t('reached')}
            className={clsx('size-4 stroke-3', styles.pop)}
          />
        )}
        {hasFailed && <X role="img" aria-label={t('broken')} className="size-4 stroke-3" />}
        <span key={isDone ? full : value} className={styles.bump}>
          {format.number(isDone ? full : value)}
        </span>
        {objective.type !== 'score' && (
          <span className="-ml-0.5 font-medium text-muted">/{full}</span>
        )}
      </span>
      <span className="col-span-2 h-1.5 overflow-hidden rounded-full bg-night-600">
        <span
          style={{ width: `${Math.min(100, (100 * value) / Math.max(1, full))}%` }}
          className={clsx(
            'block h-full rounded-full transition-[width] duration-300',
            isDone ? 'bg-good' : unfinished,
          )}
        />
      </span>
    </>
  );
}
