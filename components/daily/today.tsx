'use client';

import clsx from 'clsx';
import { Check, StepForward } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '@/components/shell/picture';
import { useHubRead } from '@/components/shell/use-hub-read';
import { useTabNotice } from '@/components/shell/use-tab-notice';
import { PageLink } from '@/components/ui/button';
import { client } from '@/lib/platform/browser/api';
import { uploadsFinished } from '@/lib/platform/browser/uploads';
import type { Today as TodayView } from '@/lib/platform/dailies/contract';
import { GAME_NAMES, type GameName } from '@/lib/platform/game-names';
import { dailyPath } from '@/lib/platform/runs/addresses';
import type { Resumable } from '@/lib/platform/site/contract';
import { StreakChip } from './streak-chip';
import { useDayText, useTimeLeft } from './use-day';

const todayQuery = { load: () => uploadsFinished().then(() => client.get('/api/dailies')) };

/** The hub's five dailies. It has its full size from the start, so that no answer moves a button. */
export function Today({ resumables }: { resumables: readonly Resumable[] }) {
  const t = useTranslations('today');
  const { data: today, reload } = useHubRead(todayQuery, useLocale());
  return (
    <section
      aria-label={t('title')}
      className="panel flex flex-col gap-3 p-3 short:gap-2 sm:p-5 short:p-3"
    >
      <div className="flex min-h-9 items-center gap-x-3">
        <h2 className="title text-4xl sm:text-5xl short:text-3xl">{t('title')}</h2>
        {today && (
          <>
            <TimeLeft today={today} onNextDay={reload} />
            <StreakChip days={today.streak} />
          </>
        )}
      </div>
      <ul className="grid grid-cols-5 gap-1.5 sm:gap-3">
        {GAME_NAMES.map((game) => (
          <Tile key={game} game={game} daily={today?.dailies.find((each) => each.game === game)} />
        ))}
      </ul>
      <Waiting today={today} resumables={resumables} />
    </section>
  );
}

function TimeLeft({ today, onNextDay }: { today: TodayView; onNextDay(): void }) {
  const t = useTranslations('today');
  const time = useTimeLeft(today, onNextDay);
  return (
    <p className="min-w-0 flex-1 text-muted text-xs leading-tight sm:text-sm">
      <span className="max-sm:hidden">{t('lead')} · </span>
      {t('nextIn', { time })}
    </p>
  );
}

function Tile({
  game,
  daily,
}: {
  game: GameName;
  daily: TodayView['dailies'][number] | undefined;
}) {
  const t = useTranslations('today');
  const title = useTranslations('titles')(game);
  const state = daily?.state ?? 'open';
  return (
    <li data-game={game} className="min-w-0">
      <PageLink
        href={dailyPath(game)}
        aria-label={`${t('daily')}, ${title}: ${daily?.own?.result ?? t(`states.${state}`)}`}
        className="group flex h-full flex-col overflow-hidden rounded-xl bg-night-700 ring-accent transition-shadow hover:ring-2"
      >
        <span className="relative block aspect-square overflow-hidden sm:aspect-[16/9] short:aspect-[5/2]">
          <Picture
            src={`/pictures/${game}.webp`}
            alt=""
            width={1280}
            height={800}
            className={clsx('absolute size-full object-cover', state === 'done' && 'opacity-35')}
          />
          {state !== 'open' && (
            <span className="absolute inset-0 grid place-items-center">
              <span
                className={clsx(
                  'grid size-8 place-items-center rounded-full text-night-950',
                  state === 'done' ? 'bg-good' : 'bg-warn',
                )}
              >
                {state === 'done' ? (
                  <Check className="size-5" strokeWidth={3} />
                ) : (
                  <StepForward className="size-4 fill-current" />
                )}
              </span>
            </span>
          )}
        </span>
        <span className="flex flex-1 flex-col justify-between py-1 text-center sm:px-3 sm:py-2 sm:text-left short:py-1">
          <span className="font-display text-[0.8125rem] leading-[0.9] sm:truncate sm:text-xl lg:text-2xl">
            {title}
          </span>
          <span
            className={clsx(
              'truncate font-semibold text-[0.6875rem] sm:text-sm',
              state === 'done' ? 'text-good' : 'text-accent',
            )}
          >
            <span className={clsx(daily?.own && 'lg:hidden')}>{t(`states.${state}`)}</span>
            <span className="max-lg:hidden">{daily?.own?.result}</span>
          </span>
        </span>
      </PageLink>
    </li>
  );
}

/** One row that scrolls sideways: unfinished games and tries, then the friends' results. */
function Waiting({
  today,
  resumables,
}: {
  today: TodayView | undefined;
  resumables: readonly Resumable[];
}) {
  const t = useTranslations('today');
  const titles = useTranslations('titles');
  const dayText = useDayText();
  const onward = <StepForward className="fill-current" />;
  useTabNotice(resumables.some(({ isYourTurn }) => isYourTurn) ? t('yourTurn') : null);
  return (
    <ul className="-mx-1 flex h-10 items-center gap-2 overflow-x-auto mask-r-from-[calc(100%-2rem)] pr-8 pl-1 [scrollbar-width:none]">
      {resumables
        .filter(({ game }) => game !== 'party')
        .map(({ game, href, isYourTurn }) => (
          <Chip key={href} game={game} href={href} icon={onward}>
            {isYourTurn && <span className="text-accent">{t('yourTurn')}:</span>}
            {isYourTurn ? titles(game) : t('goOn', { game: titles(game) })}
          </Chip>
        ))}
      {today?.unfinished.map(({ game, day, path }) => (
        <Chip key={path} game={game} href={path} icon={onward}>
          {t('unfinishedIn', { game: titles(game), date: dayText(day) })}
        </Chip>
      ))}
      {today?.dailies.map(
        ({ game, path, friends: [best, ...others] }) =>
          best && (
            <Chip
              key={game}
              game={game}
              href={path}
              icon={
                <Picture
                  src={`/pictures/${game}.webp`}
                  alt=""
                  width={1280}
                  height={800}
                  className="-ml-1.5 size-6 rounded-full object-cover"
                />
              }
            >
              <bdi>{best.name}</bdi>
              <span className="font-normal text-muted">
                <span className="max-sm:sr-only">{titles(game)}: </span>
                {best.result}
                {others.length > 0 && ` · ${t('moreFriends', { count: others.length })}`}
              </span>
            </Chip>
          ),
      )}
      {today && <Chip href="/today">{t('overview')}</Chip>}
    </ul>
  );
}

function Chip(props: { game?: string; href: string; icon?: ReactNode; children: ReactNode }) {
  return (
    <li data-game={props.game} className="shrink-0">
      <PageLink
        href={props.href}
        className="flex h-9 items-center gap-1.5 whitespace-nowrap rounded-full bg-night-700 px-3 font-semibold text-sm hover:bg-night-600 [&>svg]:size-4 [&>svg]:text-accent"
      >
        {props.icon}
        {props.children}
      </PageLink>
    </li>
  );
}
