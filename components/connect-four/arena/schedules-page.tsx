'use client';

import { CalendarClock, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Heading } from '@/components/admin/heading';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, ButtonLink, IconButton } from '@/components/ui/button';
import { Choice } from '@/components/ui/fields';
import { Loaded } from '@/components/ui/loaded';
import { Empty, Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { useTimeText } from '@/components/ui/use-time-text';
import { addresses } from '@/lib/games/connect-four/addresses';
import type { Schedule, scheduleRoutes } from '@/lib/games/connect-four/contract';
import { PERIODS, type Period } from '@/lib/games/connect-four/rules/arena/timing';
import { clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';
import { usePlan } from './use-plan';
import { usePlanText } from './use-plan-text';

const client = clientFor<typeof scheduleRoutes>(request);

export function SchedulesPage() {
  const t = useTranslations('connect-four.arena.schedules');
  const asked = useRead(client.query('/api/admin/connect-four/schedules'));
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <Heading title={t('heading')} />
      <Panel title={t('title')} text={t('text')}>
        <Loaded asked={asked}>
          {(schedules) => (
            <>
              {schedules.length === 0 && <Empty icon={<CalendarClock />}>{t('none')}</Empty>}
              <ul className="flex flex-col gap-2 empty:hidden">
                {schedules.map((schedule) => (
                  <Row key={schedule.id} schedule={schedule} onRemoved={asked.reload} />
                ))}
              </ul>
            </>
          )}
        </Loaded>
        <div className="flex flex-wrap gap-3">
          <Button look="primary" onClick={() => setAdding(true)}>
            {t('add')}
          </Button>
          <ButtonLink href={addresses.tournaments}>{t('toList')}</ButtonLink>
        </div>
      </Panel>
      {isAdding && <NewSchedule onDone={asked.reload} onClose={() => setAdding(false)} />}
    </>
  );
}

function Row({ schedule, onRemoved }: { schedule: Schedule; onRemoved(): void }) {
  const { id, name, pool, minutes, every, startsAt } = schedule;
  const t = useTranslations('connect-four.arena.schedules');
  const timeText = useTimeText();
  const planText = usePlanText();
  const [isAsking, setAsking] = useState(false);
  return (
    <li className="flex items-center gap-3 rounded-xl bg-night-900 py-2 pr-1 pl-3">
      <p className="grid flex-1 text-muted text-sm">
        <bdi className="truncate font-bold text-base text-cream">{name}</bdi>
        {t(every)} · {planText(pool, minutes)} · {t('next', { time: timeText(startsAt) })}
      </p>
      <IconButton label={t('endNamed', { name })} onClick={() => setAsking(true)}>
        <Trash2 />
      </IconButton>
      {isAsking && (
        <ActionDialog
          isDestructive
          title={name}
          text={t('endText')}
          submit={t('end')}
          action={() => client.delete('/api/admin/connect-four/schedules/{id}', { params: { id } })}
          onDone={onRemoved}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

function NewSchedule(props: { onDone(): void; onClose(): void }) {
  const t = useTranslations('connect-four.arena.schedules');
  const plan = usePlan();
  const [every, setEvery] = useState<Period>('day');
  return (
    <ActionDialog
      title={t('add')}
      submit={t('submit')}
      action={() =>
        plan.send((body) =>
          client.post('/api/admin/connect-four/schedules', { body: { ...body, every } }),
        )
      }
      {...props}
    >
      {plan.fields}
      <Choice<Period>
        label={t('every')}
        value={every}
        options={PERIODS.map((value) => ({ value, label: t(value) }))}
        onChange={setEvery}
      />
    </ActionDialog>
  );
}
