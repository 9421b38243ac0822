// What a player has come across. Each page notes it from the events that it is shown.
import { ELITE_IDS } from './content/elites';
import { isAnyBoss, MONSTER_IDS } from './content/monsters';
import { PART_IDS } from './content/parts';
import { PERK_IDS } from './content/perks';
import { CURSE_IDS, SHRINE_IDS } from './content/shrines';
import { SUPPLY_IDS } from './content/supplies';
import { GEAR_IDS, WEAPON_IDS } from './content/weapons';
import type { GameEvent } from './rules/events';
import type { Hero, Loot } from './rules/state';

/** No id stands in two chapters. */
export const CODEX = {
  monsters: [...MONSTER_IDS.filter((id) => !isAnyBoss(id)), ...ELITE_IDS],
  bosses: MONSTER_IDS.filter(isAnyBoss),
  perks: PERK_IDS,
  arms: [...WEAPON_IDS, ...GEAR_IDS, ...PART_IDS],
  supplies: SUPPLY_IDS,
  shrines: [...SHRINE_IDS, ...CURSE_IDS],
} as const;

export type Chapter = keyof typeof CODEX;
export type CodexId = (typeof CODEX)[Chapter][number];
export const CODEX_IDS: readonly CodexId[] = Object.values(CODEX).flat();

/** In the codex's own order, so that equal sets are equal lists. */
export function joinCodices(one: readonly CodexId[], other: readonly CodexId[]): CodexId[] {
  const known = new Set([...one, ...other]);
  return CODEX_IDS.filter((id) => known.has(id));
}

function entriesOf(loot: Loot | null): CodexId[] {
  switch (loot?.kind) {
    case 'weapon':
      return [loot.id, ...loot.parts.map(({ id }) => id)];
    case 'part':
    case 'gear':
    case 'supply':
      return [loot.id];
    default:
      return [];
  }
}

export function entriesCarriedBy({ hands, bag, perks, curses }: Hero): CodexId[] {
  return [...[...hands, ...bag].flatMap(entriesOf), ...perks, ...curses];
}

/** Monsters count for both heroes once they have fallen, and the rest for whoever had it. */
export function entriesIn(event: GameEvent, heroIndex: number): CodexId[] {
  if (event.type === 'killed') {
    return event.elite ? [event.monster, event.elite] : [event.monster];
  }
  if (!('hero' in event) || event.hero !== heroIndex) {
    return [];
  }
  switch (event.type) {
    case 'chosePerk':
      return [event.perk];
    case 'prayed':
      return [event.shrine];
    case 'cursed':
      return [event.curse];
    default:
      return 'loot' in event ? entriesOf(event.loot) : [];
  }
}
