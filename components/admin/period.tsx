'use client';

import { useTranslations } from 'next-intl';
import { create } from 'zustand';
import { Choice, TextField } from '@/components/ui/fields';
import { DAY, dayOf } from '@/lib/platform/time';

const PRESET_DAYS = [7, 30, 90, 365];

function lastDays(count: number) {
  const now = Date.now();
  return { from: dayOf(now - (count - 1) * DAY), to: dayOf(now) };
}

/** Stays as it is from one page of the dashboard to the next. Null is the last 30 days. */
const useChosen = create<ReturnType<typeof lastDays> | null>(() => null);

export function usePeriod() {
  return useChosen() ?? lastDays(30);
}

export function PeriodPicker() {
  const t = useTranslations('admin.period');
  const period = usePeriod();
  const preset = PRESET_DAYS.find(
    (days) => lastDays(days).from === period.from && lastDays(days).to === period.to,
  );

  return (
    <div className="grid w-full items-end gap-2 min-[22rem]:grid-cols-2 md:w-auto md:grid-cols-[21rem_10.5rem_10.5rem]">
      <div className="max-md:col-span-full">
        <Choice
          label={t('label')}
          value={String(preset)}
          options={PRESET_DAYS.map((days) => ({ value: String(days), label: t('days', { days }) }))}
          onChange={(days) => useChosen.setState(lastDays(Number(days)))}
        />
      </div>
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="date"
          label={t(end)}
          value={period[end]}
          onChange={(day) => day && useChosen.setState({ ...period, [end]: day })}
        />
      ))}
    </div>
  );
}
