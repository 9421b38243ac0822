'use client';

import { clsx } from 'clsx';
import { Check, Footprints, Sparkles, Timer, X } from 'lucide-react';
import { useFormatter, useLocale, useMessages, useTranslations } from 'next-intl';
import type { Emblem } from '@/lib/games/match3/client/art/emblems';
import type { Theme } from '@/lib/games/match3/content/design';
import { describe, describeEvent } from '@/lib/games/match3/describe';
import {
  type Counter,
  counterOf,
  countOf,
  type Formula,
  highestOf,
  isBroken,
  isGoal,
  isReached,
  lowestOf,
  measureOf,
  type Objective,
  type Tally,
} from '@/lib/games/match3/rules/objectives';
import styles from './match3.module.css';
import { EmblemPicture } from './painting';

/** As many as fit on a small phone. */
const GOAL_CARD_LINES = 6;

interface Props {
  readonly objectives: readonly Objective[];
  readonly skin: Theme;
  /** With it, each objective shows how far it has come. */
  readonly tally?: Tally;
  /** On a small phone, three or more stand in two columns, to leave the height to the board. */
  readonly isDense?: boolean;
  /** Where the screen has room for it. */
  readonly isLarge?: boolean;
}

export function Objectives({ objectives, skin, tally, isDense, isLarge }: Props) {
  const t = useTranslations('match3.hud');
  const words = useMessages().match3.objective;
  const language = useLocale();
  const isPaired = isDense && objectives.length > 2;
  const lines = objectives.reduce(
    (sum, one) => sum + (one.type === 'composed' ? one.formula.terms.length : 1),
    0,
  );
  // A finger cannot hover over a picture, so events are named before play, where there is room.
  const namesEvents = !tally && lines <= GOAL_CARD_LINES;
  return (
    <ul
      aria-label={t('objectives')}
      className={clsx('grid gap-x-3 gap-y-1.5 tight:gap-y-1', isPaired && 'tight:grid-cols-2')}
    >
      {objectives.map((objective) => (
        <li
          key={measureOf(objective) + objective.operator}
          className={clsx(
            'flex items-center gap-2.5 text-left text-sm',
            isLarge && !isPaired && 'text-lg tight:text-sm',
            isPaired && 'tight:gap-1.5 tight:text-[0.7rem]',
          )}
        >
          <CounterPicture
            counter={counterOf(objective)}
            skin={skin}
            className={clsx(
              isLarge ? 'size-12' : 'size-8',
              isPaired ? 'tight:size-6' : 'tight:size-7',
            )}
          />
          <div
            className={clsx(
              'grid min-w-0 flex-1 grid-cols-[1fr_auto] items-center gap-x-2 gap-y-1',
              isPaired && 'tight:grid-cols-[auto_1fr] tight:gap-y-0',
            )}
          >
            <span
              className={clsx(
                'font-medium leading-tight',
                isPaired && 'tight:col-span-2 tight:line-clamp-2',
              )}
            >
              {describe(objective, words, language)}
              {objective.type === 'composed' && (
                <Terms formula={objective.formula} skin={skin} isNamed={namesEvents} />
              )}
            </span>
            {tally && <Gauge {...{ objective, tally, isPaired }} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** What each event adds to a composed objective. */
export function Terms({
  formula,
  skin,
  isNamed,
}: {
  formula: Formula;
  skin: Theme;
  isNamed?: boolean;
}) {
  const words = useMessages().match3.objective;
  return (
    <span className="flex flex-wrap gap-x-2 font-bold text-muted text-xs">
      {formula.terms.map(({ event, weight }) => (
        <span
          key={event}
          role="img"
          aria-label={`${describeEvent(event, words)}: +${weight}`}
          title={describeEvent(event, words)}
          className="flex items-center gap-0.5"
        >
          <EmblemPicture emblem={event} skin={skin} className="size-5" />+{weight}
          {isNamed && (
            <span className="ml-1 font-medium short:hidden">{describeEvent(event, words)}</span>
          )}
        </span>
      ))}
    </span>
  );
}

const ICONS = { score: Sparkles, moves: Footprints, time: Timer };

export function CounterPicture({
  counter,
  skin,
  className,
}: {
  counter: Counter | Emblem;
  skin: Theme;
  className: string;
}) {
  if (counter === 'score' || counter === 'moves' || counter === 'time') {
    const Icon = ICONS[counter];
    return <Icon className={clsx('shrink-0 p-1 text-warn', className)} />;
  }
  return <EmblemPicture emblem={counter} skin={skin} className={className} />;
}

function Gauge({
  objective,
  tally,
  isPaired,
}: {
  objective: Objective;
  tally: Tally;
  isPaired?: boolean;
}) {
  const t = useTranslations('match3.hud');
  const format = useFormatter();
  const value = countOf(objective, tally);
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
      <span
        className={clsx(
          'col-span-2 h-1.5 overflow-hidden rounded-full bg-night-600',
          isPaired && 'tight:col-span-1',
        )}
      >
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
