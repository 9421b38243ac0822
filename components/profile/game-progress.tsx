'use client';

import { clsx } from 'clsx';
import { Check, ChevronRight } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '@/components/shell/badge';
import { Picture } from '@/components/shell/picture';
import { ButtonLink } from '@/components/ui/button';
import { Meter } from '@/components/ui/meter';
import { useDurationText } from '@/components/ui/use-duration-text';
import type { GameProgress } from '@/lib/platform/profile/contract';

interface CardProps {
  readonly progress: GameProgress;
  /** Stands beside the title. */
  readonly tool: ReactNode;
  /** The player's own card also has the achievements and a link. */
  readonly isOwn?: boolean;
}

/** One game's figures and achievements, on the profile and in an admin's view of a player. */
export function GameProgressCard({ progress, tool, isOwn }: CardProps) {
  const t = useTranslations();
  const format = useFormatter();
  const durationText = useDurationText();
  const { game, plays, playedMs, page, figures, achievements } = progress;
  const earned = achievements.filter(({ earnedAt }) => earnedAt !== null).length;

  return (
    <section
      data-game={game}
      aria-label={t(`titles.${game}`)}
      className="panel @container overflow-hidden"
    >
      <div className="relative isolate flex items-center gap-3 p-4 sm:px-5">
        <Picture
          src={`/pictures/${game}.webp`}
          alt=""
          width={1280}
          height={800}
          className="mask-l-from-20% mask-l-to-100% absolute inset-y-0 right-0 -z-10 h-full w-1/2 object-cover opacity-40"
        />
        <div className="min-w-0 flex-1">
          <h2 className="title text-4xl text-accent">{t(`titles.${game}`)}</h2>
          <p className="mt-1 text-muted text-sm">
            {[
              t('profile.progress.plays', { count: plays }),
              playedMs > 0 && durationText(playedMs),
              t('profile.progress.earned', { earned, all: achievements.length }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {tool}
      </div>
      <div className="flex flex-col gap-4 border-night-600/70 border-t p-4 sm:p-5">
        <dl className="grid grid-cols-[repeat(auto-fit,minmax(8rem,1fr))] @2xl:grid-cols-[repeat(auto-fit,minmax(6.5rem,1fr))] gap-2">
          {figures.map(({ name, label, value, outOf }) => (
            <div key={name} className="flex flex-col gap-1 rounded-xl bg-night-900 px-3 py-2">
              <dt className="text-muted text-xs">{label}</dt>
              <dd className="font-bold text-xl tabular-nums">
                {value === null && outOf === null ? '–' : format.number(value ?? 0)}
                {outOf !== null && (
                  <>
                    <span className="font-medium text-muted text-sm">
                      {' '}
                      / {format.number(outOf)}
                    </span>
                    <Meter share={(value ?? 0) / outOf} />
                  </>
                )}
              </dd>
            </div>
          ))}
        </dl>
        {isOwn && (
          <ul className="grid @3xl:grid-cols-3 @lg:grid-cols-2 gap-x-5 gap-y-3">
            {achievements.map((achievement) => (
              <AchievementItem key={achievement.name} {...achievement} />
            ))}
          </ul>
        )}
        {isOwn && page && (
          <ButtonLink href={page.href} className="self-start">
            {page.label}
            <ChevronRight />
          </ButtonLink>
        )}
      </div>
    </section>
  );
}

function AchievementItem({
  badge,
  title,
  text,
  value,
  target,
  earnedAt,
}: GameProgress['achievements'][number]) {
  const t = useTranslations('profile.progress');
  const isEarned = earnedAt !== null;
  return (
    <li className="flex items-center gap-3">
      <Badge name={badge} isEarned={isEarned} />
      <div className="min-w-0 flex-1 text-sm">
        <p className="flex items-center justify-between gap-2">
          <strong className={clsx(!isEarned && 'font-semibold text-muted')}>{title}</strong>
          {isEarned && (
            <Check
              role="img"
              aria-label={t('isEarned')}
              className="mr-auto size-4 shrink-0 text-good"
            />
          )}
          {!isEarned && value > 0 && (
            <span className="shrink-0 text-muted text-xs tabular-nums">
              {value} / {target}
            </span>
          )}
        </p>
        <p className="mb-1 text-muted text-xs">{text}</p>
        {!isEarned && value > 0 && <Meter share={value / target} />}
      </div>
    </li>
  );
}
