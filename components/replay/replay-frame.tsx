'use client';

import { Download, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink, IconButton, PageLink } from '@/components/ui/button';
import { BackLink } from '@/components/ui/screens';
import { ShareResult } from '@/components/ui/share-result';
import { downloadJson } from '@/lib/platform/browser/download';
import { dailyPath, replayPath } from '@/lib/platform/runs/addresses';
import type { Replay } from '@/lib/platform/runs/contract';
import { ReplayControls, type Timeline } from './replay-controls';

interface ReplayFrameProps extends Timeline {
  readonly replay: Replay;
  /** Where one plays this course. A daily's page is the default. */
  readonly playHref?: string;
  /** Placed absolutely within a stage that takes the free height. */
  readonly children: ReactNode;
}

/** All of a replay's page but the game's own picture. */
export function ReplayFrame({ replay, playHref, children, ...timeline }: ReplayFrameProps) {
  const t = useTranslations('daily');
  const { id, game, day, name, title, result, review } = replay;
  const line = t('shareLine', { game: useTranslations('titles')(game), title, result });
  const home = playHref ?? dailyPath(game, day ?? undefined);
  return (
    <div
      data-fills-screen
      className="mx-auto flex w-full max-w-5xl flex-1 flex-col gap-2 px-3 pb-3"
    >
      <div className="flex items-center gap-3">
        <BackLink href={home} />
        <div className="min-w-0 flex-1">
          <h1 className="flex gap-2 font-bold leading-tight sm:text-lg">
            <bdi className="truncate">{name}</bdi>{' '}
            <span className="shrink-0 text-accent">{result}</span>
          </h1>
          <p className="truncate text-muted text-sm">
            {title}
            {replay.kind === 'practice' && ` · ${t('kinds.practice')}`}
          </p>
        </div>
        <IconButton
          label={t('replay.download')}
          onClick={() =>
            downloadJson(`${game}-${id}.json`, JSON.stringify({ ...replay, review: undefined }))
          }
        >
          <Download />
        </IconButton>
      </div>
      <div className="relative min-h-64 flex-1 short:min-h-40 portrait:min-h-[min(26rem,100dvh-11rem)] overflow-hidden rounded-2xl bg-night-950/60">
        {children}
      </div>
      <ReplayControls {...timeline} />
      <div className="grid grid-cols-2 gap-2 sm:mx-auto sm:w-md">
        <ShareResult text={line} path={replayPath(game, id)} />
        <ButtonLink look="primary" href={home} className="px-2">
          <Play className="fill-current max-sm:hidden" />
          {t('replay.playYourself')}
        </ButtonLink>
      </div>
      {review && (
        <p className="text-center text-muted text-sm">
          {review.isRemoved && `${t('removed')} `}
          {review.pacedShare !== null && `${t('replay.paced', { share: review.pacedShare })} `}
          <PageLink href={`/admin/players/${review.playerId}`} className="underline">
            {t('replay.review')}
          </PageLink>
        </p>
      )}
    </div>
  );
}
