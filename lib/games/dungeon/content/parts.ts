import { idsOf } from './ids';
import type { Modifiers } from './stats';
import type { Socket, WeaponId } from './weapons';

interface PartType {
  readonly socket: Socket;
  /** The same at every rarity: at least one advantage and one drawback. */
  readonly fixed: Modifiers;
}

const part = (socket: Socket, fixed: Modifiers): PartType => ({ socket, fixed });

export const PARTS = {
  longBarrel: part('barrel', { damage: 20, range: 35, rate: -10 }),
  snubBarrel: part('barrel', { rate: 25, range: -25 }),
  silencer: part('barrel', { noise: -60, damage: -5 }),
  twinBarrel: part('barrel', { pellets: 1, damage: -25, accuracy: -30 }),
  dragonMuzzle: part('barrel', { burn: 40, visibility: 20 }),
  frostCoil: part('barrel', { chill: 45, velocity: -15 }),
  thunderBell: part('barrel', { damage: 30, knockback: 60, noise: 50 }),

  drum: part('magazine', { magazine: 100, reload: -25 }),
  quickClip: part('magazine', { reload: 60, magazine: -20 }),
  spikeRounds: part('magazine', { pierce: 2, knockback: -50 }),
  rubberRounds: part('magazine', { bounce: 2, damage: -5 }),
  powderKeg: part('magazine', { blast: 25, noise: 30 }),
  bloodVial: part('magazine', { leech: 40, healing: -20 }),

  oakStock: part('stock', { accuracy: 50, agility: -15 }),
  wireStock: part('stock', { speed: 10, accuracy: -20 }),
  plateStock: part('stock', { armour: 14, speed: -6 }),
  crank: part('stock', { rate: 30, accuracy: -30 }),
  feltStock: part('stock', { noise: -30, visibility: -15, reload: -15 }),
  boneStock: part('stock', { souls: 30, armour: -8 }),

  scope: part('sight', { crit: 18, range: 20, rate: -10 }),
  ironSight: part('sight', { accuracy: 40, speed: -2 }),
  candle: part('sight', { light: 45, damage: 10, visibility: 25 }),
  smokedLens: part('sight', { visibility: -35, light: -20 }),
  rubyLens: part('sight', { critDamage: 90, crit: 6, magazine: -15 }),
  magpieEye: part('sight', { luck: 50, accuracy: -15 }),

  spikes: part('head', { damage: 30, rate: -10 }),
  razor: part('head', { crit: 20, knockback: -40 }),
  emberHead: part('head', { burn: 55, visibility: 20 }),
  icicle: part('head', { chill: 60, damage: -5 }),
  anvil: part('head', { damage: 55, knockback: 60, rate: -25 }),
  fang: part('head', { leech: 50, range: -10 }),

  longShaft: part('handle', { range: 30, rate: -10 }),
  leatherWrap: part('handle', { rate: 25, knockback: -25 }),
  basketGuard: part('handle', { armour: 15, agility: -20 }),
  velvetGrip: part('handle', { noise: -45, damage: -5 }),
  leadPommel: part('handle', { damage: 25, speed: -5 }),

  feather: part('charm', { speed: 10, agility: 30, armour: -8 }),
  skullCharm: part('charm', { souls: 40, healing: -20 }),
  clover: part('charm', { luck: 60, damage: -5 }),
  warBell: part('charm', { damage: 25, noise: 60 }),
  mothWing: part('charm', { visibility: -40, light: -20 }),
  stormStone: part('charm', { blast: 30, visibility: 15 }),
} as const;

export type PartId = keyof typeof PARTS;
export const PART_IDS = idsOf(PARTS);

/** The weapon that a full set of parts makes, by its barrel or head. */
export const ASSEMBLIES: Readonly<Partial<Record<PartId, WeaponId>>> = {
  longBarrel: 'rifle',
  snubBarrel: 'repeater',
  silencer: 'crossbow',
  twinBarrel: 'shotgun',
  dragonMuzzle: 'repeater',
  frostCoil: 'pistol',
  thunderBell: 'mortar',
  spikes: 'club',
  razor: 'sword',
  emberHead: 'sword',
  icicle: 'spear',
  anvil: 'club',
  fang: 'spear',
};
