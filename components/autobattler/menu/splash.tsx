'use client';

import { BookOpen, CalendarDays, StepForward, Swords, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Choice } from '@/components/ui/fields';
import { FailureNotice } from '@/components/ui/notice';
import { ReadFailure } from '@/components/ui/read-failure';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/autobattler/addresses';
import { DIFFICULTIES, type Difficulty } from '@/lib/games/autobattler/rules/state';
import { resumablesQuery } from '@/lib/platform/browser/resume';
import { dailyPath } from '@/lib/platform/runs/addresses';
import { Almanac } from '../almanac/almanac';
import styles from '../table.module.css';
import { FriendsLink } from './friends-link';
import { Guide } from './guide';
import { Parade } from './parade';
import { PastGames } from './past-games';
import { useNewGame } from './use-new-game';

export function Splash() {
  const t = useTranslations('autobattler');

  const [difficulty, setDifficulty] = useState<Difficulty>('medium');
  const [isAlmanacOpen, setAlmanacOpen] = useState(false);
  const { start, isBusy, failure } = useNewGame();
  const tHub = useTranslations('site.hub');
  const resumables = useRead(resumablesQuery);
  const resumable = resumables.data?.find(({ game }) => game === 'autobattler');

  return (
    <>
      <div className={styles.backdrop} />
      <MenuScreen title={t('card.title')} backHref="/" isWide>
        <div className="grid items-start gap-5 sm:grid-cols-2 sm:gap-8">
          <div className="relative">
            {/* Smaller on a low phone, so that New game is on its first screen. */}
            <div className="mx-auto max-sm:w-[clamp(9rem,100dvh-25rem,100%)] short:sm:max-w-[calc((100dvh-7rem)*4/3)]">
              <Parade />
            </div>
            {/* What arrives late lies on the picture, where it moves no button. */}
            <div className="absolute inset-x-0 bottom-0 grid justify-items-center">
              <ReadFailure read={resumables} text={tHub('unread')} />
              {resumable && (
                <ButtonLink look="primary" href={resumable.href} className="animate-rise">
                  <StepForward className="fill-current" />
                  {t('menu.continue')}
                </ButtonLink>
              )}
            </div>
          </div>
          <div className="grid gap-4 short:gap-2">
            <p className="text-muted short:hidden">{t('card.tagline')}</p>
            <Choice<Difficulty>
              label={t('menu.difficulty')}
              value={difficulty}
              onChange={setDifficulty}
              options={DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) }))}
            />
            <Button look="primary" isBusy={isBusy} onClick={() => start(difficulty)}>
              <Swords />
              {t('menu.newGame')}
            </Button>
            <FriendsLink />
            <div className="flex flex-wrap gap-3 *:flex-1">
              <ButtonLink href={addresses.ladder}>
                <Trophy />
                {t('ranked.title')}
              </ButtonLink>
              <ButtonLink href={dailyPath('autobattler')}>
                <CalendarDays />
                {t('daily.title')}
              </ButtonLink>
              <Button onClick={() => setAlmanacOpen(true)}>
                <BookOpen />
                {t('almanac.title')}
              </Button>
            </div>
            <FailureNotice failure={failure} />
            <Guide />
          </div>
        </div>
        <PastGames />
        <p className="text-muted text-xs [&_a]:underline">
          {t('menu.credit')} <a href="https://game-icons.net">game-icons.net</a> (
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>)
        </p>
      </MenuScreen>
      {isAlmanacOpen && <Almanac first="units" units={[]} onClose={() => setAlmanacOpen(false)} />}
    </>
  );
}
