'use client';

import { useTranslations } from 'next-intl';
import { Loaded } from '@/components/ui/loaded';
import { Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/admin/api';
import type { Overview } from '@/lib/admin/metrics/contract';
import { sum } from '@/lib/engine/math';
import { MINUTE } from '@/lib/platform/time';
import { Chart } from './chart';
import { CsvButton } from './csv-button';
import { DataTable } from './data-table';
import { HabitPanels } from './habit-panels';
import { Heading } from './heading';
import { BackupPanel, HostWarnings } from './host-panels';
import { LiveGames } from './live-games';
import { PeriodPicker, usePeriod } from './period';
import { ratio, useFormats } from './use-formats';

export function OverviewPage() {
  const t = useTranslations('admin.overview');
  const asked = useRead(client.query('/api/admin/metrics/overview', { query: usePeriod() }));
  const host = useRead(client.query('/api/admin/host'));
  return (
    <>
      {host.data && <HostWarnings {...host.data} />}
      <Heading title={t('title')}>
        <PeriodPicker />
      </Heading>
      <Loaded asked={asked}>
        {(overview) => (
          <>
            <Totals {...overview} />
            <PlayersPerDay {...overview} />
            <Games {...overview} />
          </>
        )}
      </Loaded>
      <HabitPanels />
      <LiveGames />
      <BackupPanel asked={host} />
    </>
  );
}

function Totals({ players, returning, games }: Overview) {
  const t = useTranslations('admin.metrics');
  const { number, percent, duration } = useFormats();
  const tiles = [
    { label: t('players'), value: number(players) },
    { label: t('returning'), value: number(returning), detail: percent(ratio(returning, players)) },
    { label: t('plays'), value: number(sum(games.map(({ plays }) => plays))) },
    { label: t('playedMs'), value: duration(sum(games.map(({ playedMs }) => playedMs))) },
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-5 lg:grid-cols-4">
      {tiles.map(({ label, value, detail }) => (
        <div key={label} className="panel px-4 py-3 sm:px-5 sm:py-4">
          <dt className="font-semibold text-muted text-sm">{label}</dt>
          <dd className="mt-1 font-bold text-2xl tabular-nums sm:text-3xl">
            {value} <span className="font-medium text-muted text-sm">{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function PlayersPerDay({ days }: Overview) {
  const t = useTranslations('admin');
  const { number, day } = useFormats();
  return (
    <Panel title={t('overview.days')} tools={<CsvButton table="days" />}>
      <Chart
        title={t('overview.daysText')}
        rows={days}
        series={[
          { label: t('metrics.returning'), value: (row) => row.returning },
          {
            label: t('metrics.new'),
            colour: 'night-500',
            value: (row) => row.players - row.returning,
          },
        ]}
        labelOf={(row) => day(row.day)}
        format={number}
      />
    </Panel>
  );
}

function Games({ games }: Overview) {
  const t = useTranslations('admin.metrics');
  const titleOf = useTranslations('titles');
  const { number, duration } = useFormats();
  const chart = {
    rows: games,
    isSideways: true,
    labelOf: (row: Overview['games'][number]) => titleOf(row.game),
    format: number,
  };
  return (
    <Panel title={t('games')} tools={<CsvButton table="games" />}>
      <div className="grid gap-5 md:grid-cols-2">
        <Chart
          {...chart}
          title={t('plays')}
          series={[{ label: t('plays'), value: (row) => row.plays }]}
        />
        <Chart
          {...chart}
          title={t('minutesPerPlay')}
          series={[
            { label: t('minutes'), colour: 'good', value: (row) => (row.msPerPlay ?? 0) / MINUTE },
          ]}
        />
      </div>
      <DataTable
        label={t('games')}
        rows={games}
        keyOf={(row) => row.game}
        columns={[
          { label: t('game'), isText: true, cell: chart.labelOf },
          { label: t('players'), cell: (row) => number(row.players) },
          { label: t('plays'), cell: (row) => number(row.plays) },
          {
            label: t('perPlay'),
            cell: (row) => (row.msPerPlay === null ? '–' : duration(row.msPerPlay)),
          },
        ]}
      />
    </Panel>
  );
}
