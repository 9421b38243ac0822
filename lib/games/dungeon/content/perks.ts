import { idsOf } from './ids';
import type { Modifiers } from './stats';

/** What a perk adds to the hero's stats and to those of any weapon. Its deeds are in `rules/`. */
const BY_GROUP = {
  /** How shots fly. They all hold for every shot at once, the skill's and other perks' included. */
  flight: {
    twinShot: { pellets: 1, damage: -20 },
    piercing: { pierce: 2 },
    ricochet: { bounce: 2, range: 30 },
    bankShot: { bounce: 1 },
    homing: {},
    fork: {},
    boomerang: {},
    heavyShot: { damage: 20, knockback: 60, velocity: -25 },
    sweeper: {},
  },
  /** When shots are fired. */
  trigger: {
    rearGuard: {},
    crossfire: {},
    firstRound: {},
    lastRound: {},
    reloadBurst: {},
    rollReload: {},
    shrapnel: {},
    thorns: {},
    bladeWave: {},
    riposte: {},
    hairTrigger: { rate: 20 },
    bandolier: { magazine: 60, reload: 20 },
  },
  /** What a hit does. */
  hit: {
    chain: {},
    incendiary: { burn: 35 },
    frostbite: { chill: 35 },
    explosive: { blast: 20 },
    wildfire: { burn: 15 },
    brittle: { chill: 15 },
    steam: { burn: 10, chill: 10 },
    longShot: {},
    pointBlank: {},
    ambush: {},
    executioner: {},
    giantSlayer: {},
    keenEye: { crit: 12, critDamage: 40 },
    glassCannon: { damage: 45, armour: -25 },
  },
  hero: {
    vampire: { leech: 25 },
    secondWind: {},
    adrenaline: {},
    shockwave: {},
    fieldRations: {},
    focus: {},
    ironSkin: { armour: 12 },
    fleetFoot: { speed: 12, agility: 40 },
    softSoles: { noise: -50, visibility: -30 },
    scavenger: { luck: 120, healing: 20 },
  },
} as const satisfies Record<string, Record<string, Modifiers>>;

export type PerkGroup = keyof typeof BY_GROUP;
const TABLE = { ...BY_GROUP.flight, ...BY_GROUP.trigger, ...BY_GROUP.hit, ...BY_GROUP.hero };
export type PerkId = keyof typeof TABLE;
export const PERKS: Readonly<Record<PerkId, Modifiers>> = TABLE;
export const PERK_IDS = idsOf(PERKS);

export function groupOf(perk: PerkId): PerkGroup {
  return idsOf(BY_GROUP).find((group) => perk in BY_GROUP[group]) ?? 'hero';
}
