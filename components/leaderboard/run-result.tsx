'use client';

import { CirclePlay } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';
import type { GameName } from '@/lib/platform/game-names';
import { replayPath } from '@/lib/platform/runs/addresses';
import type { RunBoard } from '@/lib/platform/runs/contract';

/** The end of a run's row: its result, and the way to its replay. */
export function RunResult({ game, row }: { game: GameName; row: RunBoard['entries'][number] }) {
  const t = useTranslations('daily.board');
  return (
    <>
      <span className="max-w-[50%] text-right text-sm tabular-nums leading-tight">
        {row.result}
      </span>
      <PageLink
        href={replayPath(game, row.replayId)}
        aria-label={t('watchOf', { name: row.name })}
        className="-mx-1 grid size-10 shrink-0 place-items-center rounded-lg text-accent hover:bg-night-500"
      >
        <CirclePlay className="size-5" />
      </PageLink>
    </>
  );
}
