'use client';

import { Play, StepForward, WifiOff, Wrench } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { Today } from '@/components/daily/today';
import { ButtonLink, PageLink } from '@/components/ui/button';
import { ReadFailure } from '@/components/ui/read-failure';
import { OFFLINE_GAMES } from '@/lib/catalogue/offline-pages';
import { checkForTurn } from '@/lib/platform/browser/expected-turn';
import { isOutage } from '@/lib/platform/browser/http';
import { usePlayer } from '@/lib/platform/browser/player';
import { resumablesQuery } from '@/lib/platform/browser/resume';
import { Gathering } from './gathering';
import { Picture } from './picture';
import { useHubRead } from './use-hub-read';
import { useRecheck } from './use-recheck';

interface Card {
  readonly name: string;
  readonly title: string;
  readonly tagline: string;
  readonly facts: readonly string[];
  /** Describes the picture. */
  readonly picture: string;
  readonly quickStart: string;
  readonly quickStartLabel: string;
}

export function GameCards({ cards }: { cards: readonly Card[] }) {
  const t = useTranslations('site.hub');
  const resumables = useHubRead(resumablesQuery);
  const isUnreachable = resumables.failure !== null && isOutage(resumables.failure);
  const isOffline = useSyncExternalStore(
    watchNetwork,
    () => !navigator.onLine,
    () => false,
  );
  useEffect(() => checkForTurn(resumables.reload), [resumables.reload]);
  useRecheck(usePlayer(({ closedGames }) => closedGames.length > 0));
  return (
    <>
      <div className="flex flex-col-reverse gap-3 returning:flex-col sm:gap-5 short:gap-3">
        <Today resumables={resumables.data ?? []} />
        <Gathering partyHref={resumables.data?.find(({ game }) => game === 'party')?.href} />
      </div>
      {/* With an odd number of games, the first takes a whole row. */}
      <ul className="grid gap-6 md:grid-cols-2">
        {cards.map((card, index) => (
          <li
            key={card.name}
            data-game={card.name}
            className="@container md:first:nth-last-[odd]:col-span-2"
          >
            <GameCard
              card={card}
              lacksNetwork={
                (isOffline || isUnreachable) &&
                !OFFLINE_GAMES.some(({ name }) => name === card.name)
              }
              resumeHref={resumables.data?.find(({ game }) => game === card.name)?.href}
            >
              {index === 0 && (
                <ReadFailure read={resumables} text={t(isUnreachable ? 'offline' : 'unread')} />
              )}
            </GameCard>
          </li>
        ))}
      </ul>
    </>
  );
}

function watchNetwork(onChange: () => void): () => void {
  const life = new AbortController();
  addEventListener('online', onChange, { signal: life.signal });
  addEventListener('offline', onChange, { signal: life.signal });
  return () => life.abort();
}

interface GameCardProps {
  readonly card: Card;
  readonly resumeHref: string | undefined;
  readonly lacksNetwork: boolean;
  /** What arrives late lies on the picture, where it moves no button. */
  readonly children: ReactNode;
}

function GameCard({ card, resumeHref, lacksNetwork, children }: GameCardProps) {
  const t = useTranslations('site.hub');
  const closedText = useTranslations('site.closed')('badge');
  const isClosed = usePlayer(({ closedGames }) =>
    closedGames.some(({ game }) => game === card.name),
  );
  const home = `/${card.name}`;
  // A game that continues on its own page has no other page for starting anew.
  const offersNewGame = resumeHref !== undefined && resumeHref !== home;
  return (
    <article className="panel group relative grid h-full @2xl:grid-cols-[11fr_9fr] overflow-hidden transition-colors hover:border-accent">
      <div className="relative overflow-hidden">
        <Picture
          src={`/pictures/${card.name}.webp`}
          alt={card.picture}
          width={1280}
          height={800}
          className="size-full short:max-h-68 object-cover transition-transform duration-500 group-hover:scale-103"
        />
        <div className="absolute inset-x-3 bottom-3 z-10">{children}</div>
      </div>
      {(isClosed || lacksNetwork) && (
        <p className="absolute top-4 left-4 flex items-center gap-2 rounded-full bg-warn px-3 py-1.5 font-bold text-night-950 text-sm">
          {isClosed ? <Wrench className="size-4" /> : <WifiOff className="size-4" />}
          {isClosed ? closedText : t('needsNetwork')}
        </p>
      )}
      <div className="flex flex-col justify-center gap-4 short:gap-2 @4xl:p-9 p-5">
        <h2 className="title @4xl:text-7xl text-5xl">
          <PageLink href={home} className="rounded after:absolute after:inset-0">
            {card.title}
          </PageLink>
        </h2>
        <p className="@4xl:text-lg text-muted">{card.tagline}</p>
        <ul className="flex short:hidden flex-wrap gap-2">
          {card.facts.map((fact) => (
            <li
              key={fact}
              className="rounded-full bg-night-700 px-3 py-1 font-medium text-muted text-xs"
            >
              {fact}
            </li>
          ))}
        </ul>
        <div className="relative mt-1 flex flex-wrap gap-3 *:flex-auto short:*:px-3">
          <ButtonLink look="primary" href={resumeHref ?? home}>
            {resumeHref ? (
              <StepForward className="fill-current" />
            ) : (
              <Play className="fill-current" />
            )}
            {t(resumeHref ? 'continue' : 'play')}
          </ButtonLink>
          <ButtonLink href={offersNewGame ? home : card.quickStart}>
            {offersNewGame ? t('newGame') : card.quickStartLabel}
          </ButtonLink>
        </div>
      </div>
    </article>
  );
}
