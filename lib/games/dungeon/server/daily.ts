import { findDaily } from '@/lib/platform/dailies/course';
import { provedEndpoints } from '@/lib/platform/runs/proved';
import { drawDaily } from '../rules/daily/setup';
import { simulation } from '../simulation';

const DAILY = { game: 'dungeon', rulesVersion: simulation.rulesVersion, draw: drawDaily } as const;

export const dailyEndpoints = provedEndpoints({
  game: DAILY.game,
  simulation,
  findCourse: (caller, name) => findDaily(caller, DAILY, name),
});
