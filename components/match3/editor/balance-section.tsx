'use client';

import { Bot, Square, WandSparkles } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { NumberInput } from '@/components/ui/number-input';
import { Panel } from '@/components/ui/panel';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import {
  ESTIMATE_GAMES,
  type Estimate,
  runEstimate,
  suggestStars,
} from '@/lib/games/match3/client/editor/estimate';
import { MAX_TARGET, outcomeKey } from '@/lib/games/match3/editor/plans';
import type { Level } from '@/lib/games/match3/rules/level';
import { Stars } from '../stars';
import { ProgressBar } from './controls';

/** Each with the lowest share of wins that it stands for. */
const VERDICTS = [
  ['easy', 0.85],
  ['fair', 0.5],
  ['hard', 0.2],
  ['brutal', Number.MIN_VALUE],
] as const;

/** The bot's estimate, and the stars that it helps to choose. */
export function BalanceSection({
  editor,
  isPlayable,
}: {
  editor: EditorState;
  isPlayable: boolean;
}) {
  const t = useTranslations('match3Editor');
  const plan = useStore(editor.store, (state) => state.plan);
  const { estimate, isRunning, start, stop } = useEstimate(plan);
  const isDone = estimate?.played === ESTIMATE_GAMES;

  return (
    <Panel title={t('balance.title')}>
      {estimate ? (
        <EstimateFigures estimate={estimate} isDone={isDone} />
      ) : (
        <p className="text-muted text-sm">{t('balance.text', { games: ESTIMATE_GAMES })}</p>
      )}
      {isDone && estimate.winningScores.length > 0 ? (
        <Button onClick={() => editor.edit({ starScores: suggestStars(estimate) })}>
          <WandSparkles />
          {t('balance.suggest')}
        </Button>
      ) : (
        <Button
          aria-disabled={!isPlayable}
          onClick={isRunning ? stop : () => isPlayable && start()}
        >
          {isRunning ? <Square /> : <Bot />}
          {t(isRunning ? 'balance.stop' : 'balance.start')}
        </Button>
      )}
      <div className="grid grid-cols-2 gap-3">
        {([0, 1] as const).map((index) => (
          <div key={index} className="grid justify-items-center gap-1.5">
            <Stars count={index + 2} className="text-xl" />
            <NumberInput
              label={t('balance.starScore', { stars: index + 2 })}
              value={plan.starScores[index]}
              min={0}
              max={MAX_TARGET}
              onChange={(score) => {
                const [two, three] = plan.starScores;
                editor.edit({ starScores: index ? [two, score] : [score, three] }, `stars${index}`);
              }}
            />
          </div>
        ))}
      </div>
      <p className="text-muted text-sm">{t('balance.starsText')}</p>
    </Panel>
  );
}

function EstimateFigures({ estimate, isDone }: { estimate: Estimate; isDone: boolean }) {
  const t = useTranslations('match3Editor');
  const { played, winningScores } = estimate;
  const share = winningScores.length / Math.max(1, played);
  const [verdict] = VERDICTS.find(([, lowest]) => share >= lowest) ?? ['never'];
  return (
    <div className="grid gap-2">
      <div className="flex items-center gap-3">
        <span className="title min-w-24 text-5xl text-accent">{t('balance.rate', { share })}</span>
        <p className="text-muted text-sm leading-tight">
          <span role="status" className="block font-bold text-base text-cream">
            {isDone && t(`balance.verdicts.${verdict}`)}
          </span>{' '}
          {t('balance.wins', { wins: winningScores.length, played })}
        </p>
      </div>
      <ProgressBar label={t('balance.progress')} share={played / ESTIMATE_GAMES} />
    </div>
  );
}

/** A change that could alter a game's outcome stops the bot, and hides what it had found. */
function useEstimate(level: Level) {
  const key = outcomeKey(level);
  const [run, setRun] = useState<{ key: string; level: Level } | null>(null);
  const [found, setFound] = useState<{ key: string; estimate: Estimate }>();
  const current = run?.key === key ? run : null;
  const estimate = found?.key === key ? found.estimate : undefined;

  useEffect(() => {
    const life = new AbortController();
    if (current) {
      const report = (latest: Estimate) => setFound({ key: current.key, estimate: latest });
      report({ played: 0, winningScores: [] });
      runEstimate(current.level, report, life.signal);
    }
    return () => life.abort();
  }, [current]);

  return {
    estimate,
    isRunning: current !== null && estimate?.played !== ESTIMATE_GAMES,
    start: () => setRun({ key, level }),
    stop: () => setRun(null),
  };
}
