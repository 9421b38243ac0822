'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import { usePlayer } from '@/lib/platform/browser/player';
import { AccountForm } from './account-form';
import { GameProgressCard } from './game-progress';
import { SetAsideSaves } from './set-aside-saves';

export function ProgressPage() {
  const t = useTranslations('site.hub');
  const isGuest = usePlayer(({ player }) => player?.isGuest);
  const asked = useRead(client.query('/api/profile'), { hasTexts: true });

  return (
    <div className={clsx('grid items-start gap-5', isGuest && 'md:grid-cols-[21rem_1fr]')}>
      {isGuest && (
        <div className="md:sticky md:top-4">
          <AccountForm />
        </div>
      )}
      <div className="flex min-w-0 flex-col gap-5">
        <Loaded asked={asked}>
          {({ games, setAside }) => (
            <>
              {setAside.length > 0 && <SetAsideSaves saves={setAside} onChange={asked.reload} />}
              {games.map((progress) => (
                <GameProgressCard
                  key={progress.game}
                  progress={progress}
                  isOwn
                  tool={
                    <ButtonLink look="primary" href={`/${progress.game}`}>
                      {t('play')}
                    </ButtonLink>
                  }
                />
              ))}
            </>
          )}
        </Loaded>
      </div>
    </div>
  );
}
