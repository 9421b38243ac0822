import { eq } from 'drizzle-orm';
import { weeklyPoints } from '@/db/schema/runs';
import { type Endpoint, implement } from '../api/app';
import { refusals } from '../api/refusal';
import { dataOf, type GameData } from '../game-data';
import { readLeaderboard } from '../leaderboards/read';
import { dailyCourse } from '../runs/addresses';
import { readRunBoard } from '../runs/leaderboard';
import { dayOf } from '../time';
import { dailyRoutes } from './contract';
import { weekOf } from './streak';
import { readCalendar, readDaily, readToday } from './today';

export function dailyEndpoints(games: readonly GameData[]): Endpoint[] {
  const today = () => dayOf(Date.now());
  return implement(dailyRoutes, {
    readToday: (caller) => readToday(caller, games),
    readCalendar,

    async readWeek(caller, { query }) {
      const week = weekOf(query.day ?? today());
      const { playerId, points, finished } = weeklyPoints;
      const board = {
        playerId,
        where: eq(weeklyPoints.week, week),
        merit: points,
        fields: { points, finished },
      };
      return { week, ...(await readLeaderboard(caller, board, query.friends === 'true')) };
    },

    async readDailyState(caller, { params, query: { day = today() } }) {
      const game = dataOf(games, params.game);
      return game && day <= today() ? readDaily(caller, games, game, day) : refusals.not_found;
    },

    async readDailyLeaderboard(caller, { params, query }) {
      const game = dataOf(games, params.game);
      return game && params.day <= today()
        ? readRunBoard(caller, game, dailyCourse(params.day), query.friends === 'true')
        : refusals.not_found;
    },
  });
}
