'use client';

import clsx from 'clsx';
import { Flame, Snowflake } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Panel } from '@/components/ui/panel';
import { Stepper } from '@/components/ui/stepper';
import type { Calendar } from '@/lib/platform/dailies/contract';
import { addDays, weekOf } from '@/lib/platform/dailies/streak';
import { useDayText } from './use-day';

const firstOfMonth = (day: string) => `${day.slice(0, 7)}-01`;
const daysFrom = (first: string, length: number) =>
  Array.from({ length }, (_, index) => addDays(first, index));

export function StreakCalendar({ calendar }: { calendar: Calendar }) {
  const t = useTranslations('daily');
  const tToday = useTranslations('today');
  const format = useFormatter();
  const { today, streak, longest } = calendar;
  const [month, setMonth] = useState(firstOfMonth(today));
  const monday = weekOf(month);
  return (
    <Panel title={t('calendar.title')} text={t('calendar.lead')}>
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <p className="title flex items-center gap-2 text-4xl">
          <Flame className={clsx('size-7', streak > 0 ? 'fill-current text-warn' : 'text-muted')} />
          {streak > 0 ? tToday('streak', { days: streak }) : tToday('noStreak')}
        </p>
        {longest > 0 && (
          <p className="text-muted text-sm">{t('calendar.longest', { days: longest })}</p>
        )}
      </div>
      <Stepper
        earlierLabel={t('calendar.earlier')}
        laterLabel={t('calendar.later')}
        isLatest={month === firstOfMonth(today)}
        onStep={(direction) => setMonth(firstOfMonth(addDays(month, direction > 0 ? 31 : -1)))}
      >
        {format.dateTime(new Date(month), { month: 'long', year: 'numeric' })}
      </Stepper>
      <div className="grid grid-cols-7 gap-1 text-center">
        {daysFrom(monday, 7).map((day) => (
          <span key={day} aria-hidden className="text-muted text-xs">
            {format.dateTime(new Date(day), { weekday: 'short' })}
          </span>
        ))}
        {daysFrom(monday, 42)
          .filter((day) => firstOfMonth(day) <= month)
          .map((day) =>
            day < month ? <span key={day} /> : <Day key={day} day={day} calendar={calendar} />,
          )}
      </div>
      <p className="flex items-center justify-center gap-1.5 text-muted text-xs">
        <span className="size-3 rounded bg-warn" />
        {t('calendar.playedKey')}
        <Snowflake className="ml-3 size-4 text-cream" />
        {t('calendar.forgiven')}
      </p>
    </Panel>
  );
}

function Day({ day, calendar }: { day: string; calendar: Calendar }) {
  const t = useTranslations('daily.calendar');
  const count = calendar.days.find((played) => played.day === day)?.finished ?? 0;
  const isForgiven = calendar.forgiven.includes(day);
  const label = [
    useDayText()(day),
    count > 0 && t('played', { count }),
    isForgiven && t('forgiven'),
  ];
  return (
    <span
      role="img"
      aria-label={label.filter(Boolean).join(': ')}
      className={clsx(
        'flex h-10 flex-col items-center justify-center gap-0.5 rounded-lg font-semibold text-sm tabular-nums leading-none',
        count > 0 ? 'bg-warn text-night-950' : day <= calendar.today && 'bg-night-700',
        day > calendar.today && 'text-muted',
        day === calendar.today && 'ring-2 ring-cream',
      )}
    >
      {Number(day.slice(8))}
      {isForgiven && <Snowflake className="size-3.5" />}
      {count > 0 && <span className="text-[0.625rem] leading-none">{'•'.repeat(count)}</span>}
    </span>
  );
}
