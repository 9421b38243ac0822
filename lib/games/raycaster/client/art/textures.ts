import { ALPHA, PALETTE, toPixel } from '@/lib/canvas/voxels/colour';
import type { Sprite } from '@/lib/canvas/voxels/sprite';
import { range } from '@/lib/engine/math';
import { ELEMENTS, type Element, MISSILE_TYPES, type MissileType } from '../../content/attacks';
import { ENEMIES } from '../../content/enemies';
import {
  DecorativeObjectType,
  Difficulty,
  EnemyType,
  type Item,
  ItemType,
  type WeaponType,
} from '../../content/types';
import { WEAPON_ORDER } from '../../content/weapons';
import { startingKit } from '../../rules/kit';
import { distanceBetween } from '../../rules/movement';
import { type Enemy, isFighting, type LevelState } from '../../rules/state';
import {
  bakeBarrel,
  bakeEnemy,
  bakeEruption,
  bakeHeldWeapon,
  bakeItem,
  bakeMissile,
  bakeProp,
  bakeRunner,
  bakeSpikes,
  ENEMY_FRAMES,
  type EnemyFrame,
  RUNNER_FRAMES,
  type RunnerFrame,
} from './bakery';

export const FALLBACK_COLOUR = PALETTE.oak;
export const WEAPON_PHASES = 3;

/** Colour variants are rounded to this many, so that the cache stays small. */
const TINTS = 7;
/** The most by which a variant strengthens red and weakens blue, or the reverse. */
const TINT_STRENGTH = 0.2;

const FALLBACK: Sprite = {
  width: 32,
  height: 32,
  anchorX: 16,
  anchorY: 32,
  pixels: new Int32Array(32 * 32).fill(toPixel(FALLBACK_COLOUR)),
};

export type TextureName =
  | DecorativeObjectType
  | Exclude<ItemType, ItemType.WEAPON>
  | WeaponType
  | MissileType
  | 'barrel'
  | 'spikes'
  | `${Element} eruption`
  | `${WeaponType} in hand ${number}`
  | `runner ${RunnerFrame}`
  | `${EnemyType} ${EnemyFrame}`;

/** Each recipe gives the views of one thing: its sides in turn, or the phases of a missile. */
const recipes = new Map<TextureName, () => Sprite[]>();
const cache = new Map<string, Sprite[]>();

for (const type of Object.values(DecorativeObjectType)) {
  recipes.set(type, () => bakeProp(type));
}
for (const type of Object.values(ItemType)) {
  if (type !== ItemType.WEAPON) {
    recipes.set(type, () => [bakeItem({ type })]);
  }
}
for (const type of MISSILE_TYPES) {
  recipes.set(type, () => [bakeMissile(type, 0), bakeMissile(type, 1)]);
}
recipes.set('barrel', bakeBarrel).set('spikes', bakeSpikes);
for (const element of ELEMENTS) {
  recipes.set(`${element} eruption`, () => bakeEruption(element));
}
for (const weaponType of WEAPON_ORDER) {
  recipes.set(weaponType, () => [bakeItem({ type: ItemType.WEAPON, weaponType })]);
  for (const phase of range(WEAPON_PHASES)) {
    recipes.set(`${weaponType} in hand ${phase}`, () => [bakeHeldWeapon(weaponType, phase)]);
  }
}
for (const type of Object.values(EnemyType)) {
  for (const frame of ENEMY_FRAMES) {
    recipes.set(`${type} ${frame}`, () => bakeEnemy(type, frame));
  }
}
for (const frame of RUNNER_FRAMES) {
  recipes.set(`runner ${frame}`, () => bakeRunner(frame));
}

/**
 * A sprite from the cache, baked on first use. One that cannot be made is a block of the
 * fallback colour, so that an obstacle is never invisible.
 */
export function getTexture(name: TextureName, view = 0, colorVariant = 0.5): Sprite {
  const tint = Math.round((colorVariant - 0.5) * (TINTS - 1));
  const views = tint === 0 ? viewsOf(name) : tintedViewsOf(name, tint);
  return views[view % views.length] ?? FALLBACK;
}

export function isCached(name: TextureName): boolean {
  return cache.has(name);
}

export function textureNameOf({ type, weaponType }: Item): TextureName {
  return (type === ItemType.WEAPON ? weaponType : type) ?? ItemType.AMMO;
}

/** Takes views that were baked elsewhere. */
export function keepViews(name: TextureName, views: Sprite[]): void {
  if (!isCached(name) && views.length > 0) {
    cache.set(name, views);
  }
}

/** What the first picture of a new game is likely to show, the most certain first. */
export function texturesOfStart(): TextureName[] {
  const { weapon, weapons } = startingKit(0, Difficulty.EASY);
  const items = Object.values(ItemType).filter((type) => type !== ItemType.WEAPON);
  return unbaked([`${weapon} in hand 0`, ...weapons, ...items]);
}

/** What the rest of a level will need and is not baked yet, the most pressing first. */
export function texturesAhead({ enemies, items, player }: LevelState): TextureName[] {
  const nearestFirst = enemies.toSorted(
    (a, b) => distanceBetween(a, player) - distanceBetween(b, player),
  );
  return unbaked([
    ...phasesOf(player.weapon),
    ...Object.values(DecorativeObjectType),
    'barrel',
    'fire eruption',
    ...nearestFirst.flatMap(framesOf),
    ...items.map(textureNameOf),
    ...MISSILE_TYPES,
    'spikes',
    ...ELEMENTS.map((element) => `${element} eruption` as const),
    ...[...player.weapons, ...items.flatMap(({ weaponType }) => weaponType ?? [])].flatMap(
      phasesOf,
    ),
  ]);
}

export function texturesOfGhost(): TextureName[] {
  return unbaked(RUNNER_FRAMES.map((frame) => `runner ${frame}` as const));
}

/** What a game that was saved in the middle of a fight needs within moments. */
export function texturesOfFight({ enemies }: LevelState): TextureName[] {
  return unbaked(enemies.filter(isFighting).flatMap(framesOf));
}

/** The dead need their last frame only. */
function framesOf({ type, activity }: Enemy): TextureName[] {
  const frames = activity === 'dead' ? ENEMY_FRAMES.slice(-1) : ENEMY_FRAMES;
  const summons =
    activity !== 'dead' && ENEMIES[type].phases.flat().some(({ kind }) => kind === 'summon');
  return (summons ? [type, EnemyType.SKULL] : [type]).flatMap((each) =>
    frames.map((frame) => `${each} ${frame}` as const),
  );
}

function phasesOf(weapon: WeaponType): TextureName[] {
  return range(WEAPON_PHASES).map((phase) => `${weapon} in hand ${phase}` as const);
}

function unbaked(names: readonly TextureName[]): TextureName[] {
  return [...new Set(names)].filter((name) => !isCached(name));
}

export function viewsOf(name: TextureName): Sprite[] {
  let views = cache.get(name);
  if (!views) {
    views = bake(name);
    cache.set(name, views);
  }
  return views;
}

function bake(name: TextureName): Sprite[] {
  try {
    return recipes.get(name)?.() ?? [];
  } catch (error) {
    // Baking takes memory, which a phone may refuse.
    console.error(`The texture "${name}" could not be baked.`, error);
    return [];
  }
}

function tintedViewsOf(name: TextureName, tint: number): Sprite[] {
  const key = `${name} ${tint}`;
  let views = cache.get(key);
  if (!views) {
    const warmth = (TINT_STRENGTH * 2 * tint) / (TINTS - 1);
    views = viewsOf(name).map((sprite) => ({
      ...sprite,
      pixels: sprite.pixels.map((pixel) => filtered(pixel, warmth)),
    }));
    cache.set(key, views);
  }
  return views;
}

function filtered(pixel: number, warmth: number): number {
  if (pixel >>> 24 !== ALPHA.solid) {
    return pixel;
  }
  const red = Math.min(255, (pixel & 255) * (1 + warmth));
  const blue = Math.min(255, ((pixel >> 16) & 255) * (1 - warmth));
  return (pixel & 0xff00ff00) | (blue << 16) | red;
}
