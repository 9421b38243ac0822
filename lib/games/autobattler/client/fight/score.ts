import { clamp } from '@/lib/engine/math';
import type { Recording } from './recording';

/** A smaller lead in health, as a share of each team's whole, is called even. */
const EVEN_WITHIN = 0.02;

/** How a fight stands at a tick: each team's living units, and the share of its health that is left. */
export function scoreAt({ fighters, conditions }: Recording, tick: number) {
  const now = conditions[clamp(tick, 0, conditions.length - 1)] ?? [];
  const teamOf = (side: number) => {
    const team = fighters.filter((fighter) => fighter.side === side);
    const healths = team.map(({ index }) => Math.max(0, now[index]?.health ?? 0));
    const whole = team.reduce((sum, { fullHealth }) => sum + fullHealth, 0);
    return {
      living: healths.filter((health) => health > 0).length,
      health: Math.min(1, healths.reduce((sum, health) => sum + health, 0) / Math.max(1, whole)),
    };
  };
  const teams = [teamOf(0), teamOf(1)] as const;
  const lead = teams[0].health - teams[1].health;
  const isEven = Math.abs(lead) <= (teams.every(({ living }) => living > 0) ? EVEN_WITHIN : 0);
  return { teams, leader: isEven ? null : Number(lead < 0) };
}
