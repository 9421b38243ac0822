import { type Endpoint, implement } from '@/lib/platform/api/app';
import { Refusal } from '@/lib/platform/api/refusal';
import { streamText } from '@/lib/platform/api/text-stream';
import type { GameData } from '@/lib/platform/game-data';
import { writeCsv } from '../csv';
import { readLive, readLiveParties, readOverview } from './activity';
import { readCampaigns, readLevels } from './campaigns';
import { metricRoutes, type PeriodQuery } from './contract';
import { readErrors } from './errors';
import { readHabits } from './habits';
import { type Period, periodOf } from './period';
import { TABLES } from './tables';

export function metricEndpoints(games: readonly GameData[]): Endpoint[] {
  return implement(metricRoutes, {
    overview: (_caller, { query }) => during(query, (period) => readOverview(period, games)),
    habits: (_caller, { query }) => during(query, (period) => readHabits(period, games)),
    campaignMetrics: ({ request }, { query }) =>
      during(query, (period) => readCampaigns(period, games, request.language)),
    levelMetrics: ({ request }, { query }) =>
      during(query, (period) => readLevels(period, games, query, request.language)),
    live: () => readLive(games),
    liveParties: readLiveParties,
    errors: (_caller, { query }) => during(query, readErrors),

    csv: ({ request: { context, language, log } }, { query }) =>
      during(query, async (period) => {
        const { columns, isList = false, read } = TABLES[query.table];
        const isWhole = isList && query.all === 'true';
        const pages = await read({ period, isWhole, games, language, choice: query });
        if (pages instanceof Refusal) {
          return pages;
        }
        const name = `spielkiste-${query.table}-${isWhole ? 'all' : `${period.from}-${period.to}`}.csv`;
        context.header('Content-Disposition', `attachment; filename="${name}"`);
        return streamText(writeCsv(columns.split(' '), pages), log);
      }),
  });
}

async function during<T>(query: PeriodQuery, read: (period: Period) => Promise<T>) {
  const period = periodOf(query);
  return period instanceof Refusal ? period : read(period);
}
