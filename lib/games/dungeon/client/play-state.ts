import { MONSTERS, type MonsterId } from '../content/monsters';
import type { ThemeId } from '../content/themes';
import type { Thing } from '../rules/commands';
import type { Floor, Hero, Offer } from '../rules/state';
import { partnerOf, type World } from '../rules/world';
import type { Device } from './controls';
import type { LogEntry } from './log';

export type Panel = 'bag' | 'trade' | 'map' | 'pause' | 'dead' | 'won';

export type News = { readonly id: number; readonly until: number } & LogEntry;

/** A copy of what the HUD and the panels show, since the world itself changes in place. */
export interface Glance {
  readonly hero: Hero;
  /** Null unless they are on the floor. */
  readonly partner: Pick<Hero, 'health' | 'revival'> | null;
  readonly pvp: boolean;
  readonly tick: number;
  readonly depth: number;
  readonly theme: ThemeId;
  readonly hasKey: boolean;
  readonly offers: readonly Offer[];
  readonly boss: {
    readonly type: MonsterId;
    readonly share: number;
    readonly phase: number;
  } | null;
}

export interface PlayState extends Glance {
  /** Without company, the run stands still while one is open. */
  readonly panel: Panel | null;
  readonly device: Device;
  /** What the cursor is on, or else the nearest thing in reach. */
  readonly focus: { readonly thing: Thing; readonly isInReach: boolean } | null;
  readonly news: readonly News[];
}

/** Null until it has woken. */
export function bossOf({ monsters }: Floor): Glance['boss'] {
  const boss = monsters.find(
    ({ type, stance }) => MONSTERS[type].trait === 'boss' && stance !== 'unaware',
  );
  return boss ? { type: boss.type, share: boss.health / boss.maxHealth, phase: boss.phase } : null;
}

export function glanceAt(world: World, hero: Hero): Glance {
  const { tick, depth, floor, pvp } = world.run;
  const partner = partnerOf(world, hero);
  return {
    ...structuredClone({ hero, offers: floor.offers }),
    partner: partner ? { health: partner.health, revival: partner.revival } : null,
    pvp,
    tick,
    depth,
    theme: world.level.theme,
    hasKey: floor.hasKey,
    boss: bossOf(floor),
  };
}
