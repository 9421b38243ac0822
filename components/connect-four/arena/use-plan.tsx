'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Choice, TextField } from '@/components/ui/fields';
import { NumberField } from '@/components/ui/number-input';
import { ARENA_MINUTES } from '@/lib/games/connect-four/rules/arena/timing';
import type { Pool } from '@/lib/games/connect-four/rules/terms';
import type { Reply } from '@/lib/platform/browser/http';
import { MINUTE } from '@/lib/platform/time';
import { PoolChoice } from '../terms-picker';

const STARTS = { now: 0, soon: 5 * MINUTE, later: null } as const;

/** What a tournament and a schedule of tournaments both ask for. */
export function usePlan() {
  const t = useTranslations('connect-four.arena.form');
  const [name, setName] = useState('');
  const [pool, setPool] = useState<Pool>('blitz');
  const [minutes, setMinutes] = useState(20);
  const [start, setStart] = useState<keyof typeof STARTS>('soon');
  const [time, setTime] = useState('');

  async function send<T>(
    request: (plan: {
      name: string;
      pool: Pool;
      minutes: number;
      startsAt?: number;
    }) => Promise<Reply<T>>,
  ): Promise<Reply<T>> {
    const lead = STARTS[start];
    const startsAt = lead === null ? new Date(time).getTime() : Date.now() + lead;
    return lead === null && !(startsAt > Date.now() - MINUTE)
      ? { ok: false, status: 400, code: 'invalid_input', message: t('badTime') }
      : request({ name, pool, minutes, startsAt: lead === 0 ? undefined : startsAt });
  }

  const fields = (
    <>
      <div className="grid grid-cols-[1fr_5rem] gap-3">
        <TextField label={t('name')} autoComplete="off" value={name} onChange={setName} />
        <NumberField
          label={t('minutes')}
          value={minutes}
          {...ARENA_MINUTES}
          onChange={setMinutes}
        />
      </div>
      <PoolChoice pool={pool} onChange={setPool} />
      <Choice<keyof typeof STARTS>
        label={t('start')}
        value={start}
        options={(['now', 'soon', 'later'] as const).map((value) => ({ value, label: t(value) }))}
        onChange={setStart}
      />
      {start === 'later' && (
        <TextField type="datetime-local" label={t('time')} value={time} onChange={setTime} />
      )}
    </>
  );
  return { fields, send };
}
