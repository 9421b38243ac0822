'use client';

import { Footprints } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Loaded } from '@/components/ui/loaded';
import { Empty, Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/admin/api';
import type { CampaignMetrics, LevelMetrics } from '@/lib/admin/metrics/contract';
import { MINUTE } from '@/lib/platform/time';
import { Chart } from './chart';
import { CsvButton } from './csv-button';
import { DataTable } from './data-table';
import { Heading } from './heading';
import { PeriodPicker, usePeriod } from './period';
import { ratio, useFormats } from './use-formats';

const keyOf = ({ game, id }: CampaignMetrics) => `${game}/${id}`;

export function LevelsPage() {
  const t = useTranslations('admin.levels');
  const asked = useRead(client.query('/api/admin/metrics/campaigns', { query: usePeriod() }), {
    hasTexts: true,
  });
  const [chosenKey, choose] = useState<string>();
  return (
    <>
      <Heading title={t('title')}>
        <PeriodPicker />
      </Heading>
      <Loaded asked={asked}>
        {(campaigns) => {
          const chosen =
            campaigns.find((campaign) => keyOf(campaign) === chosenKey) ?? campaigns[0];
          return (
            <>
              <Campaigns
                campaigns={campaigns}
                chosen={chosen}
                onChoose={(campaign) => choose(keyOf(campaign))}
              />
              {chosen && <Levels campaign={chosen} />}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

interface CampaignsProps {
  readonly campaigns: readonly CampaignMetrics[];
  readonly chosen: CampaignMetrics | undefined;
  onChoose(campaign: CampaignMetrics): void;
}

function Campaigns({ campaigns, chosen, onChoose }: CampaignsProps) {
  const t = useTranslations('admin');
  const { number, percent, duration } = useFormats();
  const chart = {
    rows: campaigns,
    isSideways: true,
    labelOf: (row: CampaignMetrics) => row.name,
    format: number,
  };
  const chooser = (row: CampaignMetrics) => (
    <label className="-my-2 flex min-h-11 cursor-pointer items-center gap-2 whitespace-nowrap font-semibold has-checked:text-accent">
      <input
        type="radio"
        name="campaign"
        checked={row === chosen}
        onChange={() => onChoose(row)}
        className="size-4 accent-accent"
      />
      {row.name}
    </label>
  );
  return (
    <Panel
      title={t('levels.campaigns')}
      text={t('levels.choose')}
      tools={<CsvButton table="campaigns" />}
    >
      <div className="grid gap-5 md:grid-cols-2">
        <Chart
          {...chart}
          title={t('levels.popularity')}
          series={[{ label: t('metrics.players'), value: (row) => row.players }]}
        />
        <Chart
          {...chart}
          title={t('levels.engagement')}
          series={[
            {
              label: t('metrics.minutes'),
              colour: 'good',
              value: (row) => ratio(row.playedMs, row.players) / MINUTE,
            },
          ]}
        />
      </div>
      <DataTable
        label={t('levels.campaigns')}
        rows={campaigns}
        keyOf={keyOf}
        columns={[
          { label: t('levels.campaign'), isText: true, cell: chooser },
          { label: t('metrics.players'), cell: (row) => number(row.players) },
          { label: t('levels.attempts'), cell: (row) => number(row.plays) },
          {
            label: t('levels.attemptsPerPlayer'),
            cell: (row) => number(ratio(row.plays, row.players)),
          },
          { label: t('levels.winRate'), cell: (row) => percent(ratio(row.wins, row.plays)) },
          {
            label: t('levels.timePerPlayer'),
            cell: (row) => duration(ratio(row.playedMs, row.players)),
          },
        ]}
      />
    </Panel>
  );
}

function Levels({ campaign }: { campaign: CampaignMetrics }) {
  const t = useTranslations('admin.levels');
  const query = { ...usePeriod(), game: campaign.game, campaign: campaign.id };
  const asked = useRead(client.query('/api/admin/metrics/levels', { query }), { hasTexts: true });
  return (
    <Panel title={campaign.name} tools={<CsvButton table="levels" campaign={campaign} />}>
      <Loaded asked={asked}>
        {(levels) =>
          campaign.players > 0 ? (
            <LevelCharts levels={levels} />
          ) : (
            <Empty icon={<Footprints />}>{t('none')}</Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}

function LevelCharts({ levels }: { levels: readonly LevelMetrics[] }) {
  const t = useTranslations('admin');
  const { number, percent } = useFormats();
  const nameOf = (row: LevelMetrics) => `${row.number}. ${row.name}`;
  const chart = {
    rows: levels,
    labelOf: (row: LevelMetrics) => String(row.number),
    nameOf,
    format: number,
  };
  const winRate = (row: LevelMetrics) => Math.min(1, ratio(row.wins, row.plays));
  const attempts = (row: LevelMetrics) => ratio(row.plays, row.players);
  return (
    <>
      <Chart
        {...chart}
        title={t('levels.giveUp')}
        series={[
          {
            label: t('levels.through'),
            colour: 'night-500',
            value: (row) => row.players - row.stuck,
          },
          { label: t('levels.stuck'), colour: 'bad', value: (row) => row.stuck },
        ]}
      />
      <div className="grid gap-5 md:grid-cols-2">
        <Chart
          {...chart}
          isShare
          title={t('levels.winRateText')}
          format={percent}
          series={[{ label: t('levels.winRate'), colour: 'good', value: winRate }]}
        />
        <Chart
          {...chart}
          title={t('levels.attemptsPerPlayer')}
          series={[{ label: t('levels.attempts'), value: attempts }]}
        />
      </div>
      <DataTable
        label={t('levels.title')}
        rows={levels}
        keyOf={(row) => row.number}
        columns={[
          { label: t('levels.level'), isText: true, cell: nameOf },
          { label: t('metrics.players'), cell: (row) => number(row.players) },
          { label: t('levels.attempts'), cell: (row) => number(row.plays) },
          {
            label: t('levels.winRate'),
            cell: (row) => (row.plays > 0 ? percent(winRate(row)) : '–'),
          },
          { label: t('levels.stuck'), cell: (row) => number(row.stuck) },
        ]}
      />
    </>
  );
}
