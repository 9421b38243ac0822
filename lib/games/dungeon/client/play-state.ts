import type { EliteId } from '../content/elites';
import { isAnyBoss, type MonsterId } from '../content/monsters';
import type { ThemeId } from '../content/themes';
import type { Thing } from '../rules/commands';
import { distance, nearest } from '../rules/geometry';
import type { Floor, Hero, Offer } from '../rules/state';
import { partnerOf, type World } from '../rules/world';
import type { Device } from './controls';
import type { Find } from './finds';
import type { HintId } from './hints';
import type { LogEntry } from './log';

/** In tiles. */
const ELITE_NAMED = 10;

export type Panel = 'bag' | 'trade' | 'perks' | 'heroes' | 'map' | 'pause' | 'dead' | 'won';

export type News = { readonly id: number; readonly until: number } & LogEntry;

/** A copy of what the HUD and the panels show, since the world itself changes in place. */
export interface Glance {
  readonly hero: Hero;
  /** Null unless they are on the floor. */
  readonly partner: Pick<Hero, 'health' | 'revival' | 'classId'> | null;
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
  /** The nearest one that is awake. */
  readonly elite: { readonly type: MonsterId; readonly trait: EliteId } | null;
  /** In a sealed room. */
  readonly waves: { readonly called: number; readonly count: number } | null;
}

export interface PlayState extends Glance {
  /** Without company, the run stands still while one is open. */
  readonly panel: Panel | null;
  readonly device: Device;
  /** What the cursor is on, or else the nearest thing in reach. */
  readonly focus: { readonly thing: Thing; readonly isInReach: boolean } | null;
  readonly find: Find | null;
  readonly hint: HintId | null;
  readonly news: readonly News[];
}

/** Null until it has woken. */
export function bossOf({ monsters }: Floor): Glance['boss'] {
  const boss = monsters.find(({ type, stance }) => isAnyBoss(type) && stance !== 'unaware');
  return boss ? { type: boss.type, share: boss.health / boss.maxHealth, phase: boss.phase } : null;
}

/** In such a fight, whatever else the HUD offers gets out of the way. */
export function isPitchedBattle({ waves, boss }: Glance): boolean {
  return waves !== null || boss !== null;
}

export function glanceAt(world: World, hero: Hero): Glance {
  const { tick, depth, floor, pvp } = world.run;
  const partner = partnerOf(world, hero);
  const elite = nearest(
    hero,
    floor.monsters.filter(
      (monster) =>
        monster.elite && monster.stance !== 'unaware' && distance(monster, hero) < ELITE_NAMED,
    ),
  );
  const arena = world.level.arenas.find(({ room }) => room === floor.siege?.room);
  return {
    ...structuredClone({ hero, offers: floor.offers }),
    partner: partner
      ? { health: partner.health, revival: partner.revival, classId: partner.classId }
      : null,
    pvp,
    tick,
    depth,
    theme: world.level.theme,
    hasKey: floor.hasKey,
    boss: bossOf(floor),
    elite: elite?.elite ? { type: elite.type, trait: elite.elite } : null,
    waves: arena && floor.siege ? { called: floor.siege.wave, count: arena.waves.length } : null,
  };
}
