'use client';

import {
  Bot,
  CalendarDays,
  Globe,
  History,
  Microscope,
  Puzzle,
  StepForward,
  Swords,
  Trophy,
  UsersRound,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Picture } from '@/components/shell/picture';
import { ButtonLink } from '@/components/ui/button';
import { MenuCard } from '@/components/ui/menu-card';
import { ReadFailure } from '@/components/ui/read-failure';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { resumablesQuery } from '@/lib/platform/browser/resume';
import { LinkTiles } from './link-tiles';

function labelOf(href: string) {
  if (href.startsWith(addresses.tournaments)) {
    return 'menu.continueTournament';
  }
  return href === addresses.localGame ? 'menu.continueLocal' : 'menu.continueOnline';
}

export function ModeMenu() {
  const t = useTranslations('connect-four');
  const tHub = useTranslations('site.hub');
  const read = useRead(resumablesQuery);
  const resumables = read.data?.filter(({ game }) => game === 'connect-four');

  return (
    <MenuScreen title={t('card.title')} backHref="/" isWide>
      <div className="grid gap-5 sm:grid-cols-2 sm:gap-6">
        {/* "Continue" arrives late, so it lies on the picture, where it moves nothing. */}
        <div className="panel relative overflow-hidden max-sm:aspect-8/5">
          <Picture
            src="/pictures/connect-four.webp"
            alt={t('card.picture')}
            width={1280}
            height={800}
            className="absolute size-full object-cover"
          />
          <div className="absolute inset-x-0 bottom-0 flex flex-col gap-3 bg-linear-to-t from-night-950 p-4 pt-16 empty:hidden">
            <ReadFailure read={read} text={tHub('unread')} />
            {resumables?.slice(0, 2).map(({ href, isYourTurn }) => (
              <ButtonLink key={href} look="primary" href={href} className="animate-rise">
                <StepForward className="fill-current" />
                {t(isYourTurn ? 'seat.yourTurn' : labelOf(href))}
              </ButtonLink>
            ))}
          </div>
        </div>
        <nav aria-label={t('menu.modes')} className="flex flex-col gap-4 short:gap-3">
          <MenuCard
            isPrimary
            href={addresses.botGame}
            icon={<Bot />}
            title={t('card.quickStart')}
            text={t('menu.botText')}
          />
          <MenuCard
            href={addresses.online}
            icon={<Globe />}
            title={t('menu.online')}
            text={t('menu.onlineText')}
          />
          <MenuCard
            href={addresses.localSetup}
            icon={<UsersRound />}
            title={t('menu.local')}
            text={t('menu.localText')}
          />
        </nav>
      </div>
      <LinkTiles
        label={t('menu.more')}
        links={[
          { href: addresses.daily, Icon: CalendarDays, text: t('puzzles.daily') },
          { href: addresses.puzzles, Icon: Puzzle, text: t('puzzles.title') },
          { href: addresses.analysis, Icon: Microscope, text: t('analysis.title') },
          { href: addresses.challenges, Icon: Swords, text: t('challenges.title') },
          { href: addresses.tournaments, Icon: Trophy, text: t('arena.title') },
          { href: addresses.player('me'), Icon: History, text: t('archive.mine') },
        ]}
      />
    </MenuScreen>
  );
}
