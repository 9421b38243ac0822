import { sum } from '@/lib/engine/math';
import { HEROES, SKILLS_OF_HEROES, TWISTS } from '../../content/daily';
import { MONSTERS } from '../../content/monsters';
import { type Modifiers, STAT_IDS } from '../../content/stats';
import { applyCommand, type Command } from '../commands';
import type { HeroInput } from '../input';
import { growBag } from '../items/bag';
import type { Refusal } from '../refusal';
import { enterFloor, newProfile, newRun } from '../run';
import type { Hero } from '../state';
import { step } from '../step';
import { ticks } from '../time';
import { openWorld, type World } from '../world';
import { type DailySetup, itemsOf } from './setup';
import { TWIST_RULES } from './twists';

export const DAILY_TICKS = ticks(10 * 60);
/** A monster scores by the souls that it would leave in another run. */
const SCORES = { soul: 10, chest: 50 };

export interface DailyRun {
  readonly setup: DailySetup;
  readonly world: World;
  /** For monsters and chests. `scoreOf` adds what depends on how the run stands. */
  earned: number;
}

export function heroOf({ world }: DailyRun): Hero {
  return world.run.heroes[0] as Hero;
}

export function startDaily(setup: DailySetup): DailyRun {
  const { seed, theme, twist } = setup;
  const run = newRun(seed, 'hard', [
    { ...newProfile(), souls: 0, classId: SKILLS_OF_HEROES[setup.hero] },
  ]);
  const world = openWorld({ ...run, daily: { theme, hero: setup.hero, twist } });
  for (const hero of run.heroes) {
    Object.assign(hero, itemsOf(setup.kit));
    hero.innate = joined(HEROES[setup.hero], TWISTS[twist].hero ?? {});
    growBag(hero);
  }
  enterFloor(world, 1);
  return { setup, world, earned: 0 };
}

function joined(one: Modifiers, other: Modifiers): Modifiers {
  const stats = STAT_IDS.filter((stat) => stat in one || stat in other);
  return Object.fromEntries(stats.map((stat) => [stat, (one[stat] ?? 0) + (other[stat] ?? 0)]));
}

export function stepDaily(daily: DailyRun, input: HeroInput): void {
  const { world } = daily;
  const { run } = world;
  // The step puts a new list in its place, and leaves the dead in this one.
  const { monsters } = run.floor;
  step(world, [input]);

  const slain = monsters.filter(({ health }) => health <= 0);
  // There is no end of a brood, so none of it scores.
  const scoring = slain.filter(({ isBrood, type }) => !isBrood && MONSTERS[type].trait !== 'boss');
  daily.earned += SCORES.soul * sum(scoring.map(({ type }) => MONSTERS[type].souls));
  if (run.status === 'playing') {
    TWIST_RULES[daily.setup.twist]?.(world, heroOf(daily), slain);
    run.random = world.random.state();
    run.status = run.tick < DAILY_TICKS ? 'playing' : 'lost';
  }
}

export function orderDaily(daily: DailyRun, command: Command): Refusal | null {
  const refusal = applyCommand(daily.world, 0, command);
  if (!refusal && command.type === 'open') {
    daily.earned += SCORES.chest;
  }
  return refusal;
}
