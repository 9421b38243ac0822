'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Leaderboard } from '@/components/leaderboard/leaderboard';
import { Loaded } from '@/components/ui/loaded';
import { Panel } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { Stepper } from '@/components/ui/stepper';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import { addDays, weekOf } from '@/lib/platform/dailies/streak';
import { StreakCalendar } from './streak-calendar';

/** The streak's calendar, and the weekly table. */
export function OverviewPage() {
  const t = useTranslations('daily');
  const asked = useRead(client.query('/api/dailies/calendar'));
  return (
    <MenuScreen title={t('overviewTitle')} backHref="/" isWide>
      <Loaded asked={asked}>
        {(calendar) => (
          <div className="grid items-start gap-4 md:grid-cols-2">
            <StreakCalendar calendar={calendar} />
            <WeeklyTable today={calendar.today} />
          </div>
        )}
      </Loaded>
    </MenuScreen>
  );
}

function WeeklyTable({ today }: { today: string }) {
  const t = useTranslations('daily.week');
  const format = useFormatter();
  const [day, setDay] = useState(weekOf(today));
  return (
    <Panel title={t('title')} text={t('lead')}>
      <Stepper
        earlierLabel={t('earlier')}
        laterLabel={t('later')}
        isLatest={day === weekOf(today)}
        onStep={(direction) => setDay(addDays(day, 7 * direction))}
      >
        {format.dateTimeRange(new Date(day), new Date(addDays(day, 6)), {
          day: 'numeric',
          month: 'short',
        })}
      </Stepper>
      <Leaderboard
        queryFor={(query) => client.query('/api/dailies/week', { query: { ...query, day } })}
      >
        {({ points, finished }) => (
          <>
            <span className="text-muted text-xs max-sm:hidden">
              {t('finished', { count: finished })}
            </span>
            <strong className="min-w-10 text-right tabular-nums">{format.number(points)}</strong>
          </>
        )}
      </Leaderboard>
    </Panel>
  );
}
