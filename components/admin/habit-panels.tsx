'use client';

import { useTranslations } from 'next-intl';
import { Loaded } from '@/components/ui/loaded';
import { Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/admin/api';
import type { Habits } from '@/lib/admin/metrics/contract';
import { GAME_NAMES } from '@/lib/platform/game-names';
import { CsvButton } from './csv-button';
import { DataTable } from './data-table';
import { usePeriod } from './period';
import { ratio, useFormats } from './use-formats';

type Cohort = Habits['cohorts'][number];

/** Who comes back, and who finishes the dailies. */
export function HabitPanels() {
  const asked = useRead(client.query('/api/admin/metrics/habits', { query: usePeriod() }));
  return (
    <Loaded asked={asked}>
      {(habits) => (
        <>
          <Cohorts {...habits} />
          <Dailies {...habits} />
        </>
      )}
    </Loaded>
  );
}

function Cohorts({ cohorts }: Habits) {
  const t = useTranslations('admin.habits');
  const { number, percent, day } = useFormats();
  const rows = cohorts.filter(({ players }) => players > 0);
  const columnOf = (key: 'nextDay' | 'seventhDay') => ({
    label: t(key),
    cell: ({ [key]: back, players }: Cohort) =>
      back === null ? '–' : `${number(back)} · ${percent(ratio(back, players))}`,
  });
  return (
    <Panel
      title={t('cohorts')}
      text={t(rows.length > 0 ? 'cohortsText' : 'noCohorts')}
      tools={<CsvButton table="cohorts" />}
    >
      {rows.length > 0 && (
        <div className="max-h-96 overflow-y-auto">
          <DataTable
            label={t('cohorts')}
            rows={rows}
            keyOf={(row) => row.day}
            columns={[
              { label: t('firstDay'), isText: true, cell: (row) => day(row.day) },
              { label: t('new'), cell: (row) => number(row.players) },
              columnOf('nextDay'),
              columnOf('seventhDay'),
            ]}
          />
        </div>
      )}
    </Panel>
  );
}

function Dailies({ dailies }: Habits) {
  const t = useTranslations('admin.habits');
  const titleOf = useTranslations('titles');
  const { number, day } = useFormats();
  const days = [...new Set(dailies.filter(({ started }) => started > 0).map((row) => row.day))];
  const cells = new Map(
    dailies.map((row) => [row.day + row.game, `${number(row.finished)} / ${number(row.started)}`]),
  );
  return (
    <Panel
      title={t('dailies')}
      text={t(days.length > 0 ? 'dailiesText' : 'noDailies')}
      tools={<CsvButton table="dailies" />}
    >
      {days.length > 0 && (
        <div className="max-h-96 overflow-y-auto">
          <DataTable
            label={t('dailies')}
            rows={days}
            keyOf={(row) => row}
            columns={[
              { label: t('day'), isText: true, cell: (row) => day(row) },
              ...GAME_NAMES.map((game) => ({
                label: titleOf(game),
                cell: (row: string) => cells.get(row + game),
              })),
            ]}
          />
        </div>
      )}
    </Panel>
  );
}
