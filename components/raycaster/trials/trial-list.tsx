'use client';

import { useLocale, useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/raycaster/addresses';
import { THEMES } from '@/lib/games/raycaster/content/campaign';
import type { TrialView } from '@/lib/games/raycaster/contract';
import { runTimeText } from '@/lib/games/raycaster/progress';
import { clockText, SECOND } from '@/lib/platform/time';
import { GradeBadge } from '../grade';
import { useTrials } from './use-trials';

export function TrialList() {
  const t = useTranslations('raycaster');
  return (
    <MenuScreen title={t('trials.title')} backHref={addresses.menu} isWide>
      <Loaded asked={useTrials()}>
        {(trials) => (
          <>
            <p className="flex flex-wrap justify-between gap-x-4 text-muted">
              {t('trials.lead')}
              <span className="font-semibold text-cream">
                {t('trials.done', {
                  count: trials.filter(({ best }) => best).length,
                  of: trials.length,
                })}
              </span>
            </p>
            {THEMES.map((theme, level) => (
              <section
                key={theme}
                className="panel grid items-center gap-2 p-3 md:grid-cols-[13rem_1fr] max-sm:px-2"
              >
                <h2 className="title px-1 text-3xl">{t(`levels.${theme}.name`)}</h2>
                <div className="grid grid-cols-5 gap-1 sm:gap-2">
                  {trials
                    .filter(({ map }) => map.startsWith(`${level + 1}-`))
                    .map((trial) => (
                      <Tile key={trial.map} trial={trial} />
                    ))}
                </div>
              </section>
            ))}
          </>
        )}
      </Loaded>
    </MenuScreen>
  );
}

function Tile({ trial: { map, par, best } }: { trial: TrialView }) {
  const t = useTranslations('raycaster.run');
  const locale = useLocale();
  return (
    <PageLink
      href={addresses.trial(map)}
      className="grid min-h-16 content-center justify-items-center gap-1 rounded-xl bg-night-700 py-1.5 text-center transition-colors hover:bg-night-600"
    >
      <span className="flex min-h-6 items-center gap-1 whitespace-nowrap font-bold max-sm:text-sm sm:gap-2">
        {map}
        {best && <GradeBadge grade={best.grade} />}
      </span>
      {best ? (
        <span className="font-semibold text-xs tabular-nums sm:text-sm">
          {runTimeText(best.time, locale)}
        </span>
      ) : (
        <span className="text-muted text-xs leading-tight sm:text-sm">
          {t('par', { time: clockText(par / SECOND) })}
        </span>
      )}
    </PageLink>
  );
}
