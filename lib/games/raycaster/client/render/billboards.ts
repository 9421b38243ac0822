import { VOXELS_PER_TILE } from '@/lib/canvas/voxels/sculpture';
import type { Sprite } from '@/lib/canvas/voxels/sprite';
import { TURN } from '@/lib/engine/angles';
import { PROPS } from '../../content/props';
import { EnemyType, ItemType, type Place } from '../../content/types';
import { DURATIONS } from '../../rules/enemies';
import { trapState } from '../../rules/hazards';
import type { Enemy } from '../../rules/state';
import { STEP_SECONDS } from '../../rules/state';
import type { World } from '../../rules/world';
import {
  DEATH_FRAMES,
  DIRECTIONS,
  type EnemyFrame,
  ERUPTION_FRAMES,
  WALK_FRAMES,
} from '../art/bakery';
import { getTexture, textureNameOf } from '../art/textures';
import type { GhostPose } from '../ghost';
import type { Billboard } from './blit';
import type { Eruption } from './eruptions';
import type { Camera, Frame } from './frame';
import type { Lighting } from './lighting';

/** In tiles. */
const EYE_HEIGHT = 0.5;
const MISSILE_HEIGHT = 0.44;
const NEAREST = 0.22;
/** A ghost that runs the same line would otherwise fill the picture. */
const NEAREST_GHOST = 0.9;
/** No sprite reaches further to either side of its place. */
export const WIDEST = 0.7;
/** A sprite is flat, and would otherwise be cut by the wall that it stands beside. */
const DEPTH_BIAS = 0.25;
/** Of 255. Enemies and items stay readable in the darkest corner. */
const LEAST_LIGHT = { prop: 95, enemy: 150, item: 215 };
/** Weapons are modelled in finer voxels than everything else. */
const WEAPON_SIZE = 0.36;
const WALK_FRAMES_PER_SECOND = 6;
const GHOST_FRAMES_PER_SECOND = 10;
const DEATH_FRAMES_PER_SECOND = 9;

const CHARGE_FRAMES_PER_SECOND = 20;
/** As a colour variant. A boss glows redder with each phase. */
const TINT_PER_PHASE = 0.25;

const STILLS = {
  hidden: 'stand',
  idle: 'stand',
  rising: 'stand',
  windUp: 'windUp',
  raging: 'windUp',
  strike: 'strike',
  pain: 'pain',
  dazed: 'pain',
} as const;

export function frameOf({ activity, seconds, type }: Enemy): EnemyFrame {
  if (activity === 'chase') {
    const pace =
      WALK_FRAMES_PER_SECOND * (type === EnemyType.DOG || type === EnemyType.BOAR ? 2 : 1);
    return WALK_FRAMES[Math.floor(seconds * pace) % WALK_FRAMES.length] ?? 'stand';
  }
  if (activity === 'dead') {
    return DEATH_FRAMES[Math.floor(seconds * DEATH_FRAMES_PER_SECOND)] ?? 'death4';
  }
  if (activity === 'charge') {
    return (
      WALK_FRAMES[Math.floor(seconds * CHARGE_FRAMES_PER_SECOND) % WALK_FRAMES.length] ?? 'stand'
    );
  }
  return STILLS[activity];
}

/** Everything in sight that is drawn as a sprite, the farthest first. The walls must be drawn. */
export function collectBillboards(
  world: World,
  lighting: Lighting,
  frame: Frame,
  camera: Camera,
  ghost?: GhostPose,
  eruptions: readonly Eruption[] = [],
) {
  const { enemies, items, missiles, barrels, steps } = world.state;
  const { width, height, focal, depths } = frame;
  const seconds = steps * STEP_SECONDS;
  const boards: Billboard[] = [];

  const depthOf = ({ x, y }: Place) =>
    (x - camera.x) * camera.aheadX + (y - camera.y) * camera.aheadY;
  const asideOf = ({ x, y }: Place) =>
    (y - camera.y) * camera.aheadX - (x - camera.x) * camera.aheadY;

  /** What walls hide is left out, so that its sprite need not be baked yet. */
  function isInView(place: Place): boolean {
    const depth = depthOf(place);
    if (depth <= NEAREST) {
      return false;
    }
    const columnAt = (aside: number) => width / 2 + ((asideOf(place) + aside) * focal) / depth;
    const end = Math.min(width, columnAt(WIDEST));
    for (let x = Math.max(0, Math.floor(columnAt(-WIDEST))); x < end; x++) {
      if (depth - DEPTH_BIAS < (depths[x] ?? 0)) {
        return true;
      }
    }
    return false;
  }

  function sideOf(thing: Place & { direction: number }): number {
    const toCamera = Math.atan2(camera.y - thing.y, camera.x - thing.x);
    return Math.round(((toCamera - thing.direction) / TURN) * DIRECTIONS) & (DIRECTIONS - 1);
  }

  function add(place: Place, sprite: Sprite, lift: number, leastLight: number, size = 1): void {
    const depth = depthOf(place);
    const light = lighting.seen(place.x, place.y, depth, camera.flash);
    boards.push({
      sprite,
      x: width / 2 + (asideOf(place) * focal) / depth,
      y: height / 2 + ((EYE_HEIGHT - lift) * focal) / depth,
      scale: (size * focal) / depth / VOXELS_PER_TILE,
      depth: depth - DEPTH_BIAS,
      light: Math.max(light, (leastLight * lighting.clearnessAt(depth)) >> 8),
      haze: lighting.hazeAt(depth),
    });
  }

  for (const prop of world.map.decorativeObjects.filter(isInView)) {
    add(
      prop,
      getTexture(prop.type, sideOf(prop), prop.colorVariant),
      PROPS[prop.type].lift,
      LEAST_LIGHT.prop,
    );
  }
  for (const item of items.filter(isInView)) {
    const hovers = item.type === ItemType.WEAPON || item.type.endsWith('_KEY');
    const lift = hovers ? 0.14 + 0.03 * Math.sin(seconds * 3) : 0;
    add(
      item,
      getTexture(textureNameOf(item)),
      lift,
      LEAST_LIGHT.item,
      item.weaponType ? WEAPON_SIZE : 1,
    );
  }
  for (const barrel of barrels.filter(isInView)) {
    add(barrel, getTexture('barrel', Number(barrel.fuse !== null)), 0, LEAST_LIGHT.enemy);
  }
  for (const trap of world.map.traps
    .filter((each) => trapState(each, steps) !== 'flat')
    .filter(isInView)) {
    add(trap, getTexture('spikes', Number(trapState(trap, steps) === 'up')), 0, LEAST_LIGHT.enemy);
  }
  for (const enemy of enemies.filter(({ activity }) => activity !== 'hidden').filter(isInView)) {
    const { type, activity, phase, seconds: since } = enemy;
    const least = LEAST_LIGHT[activity === 'dead' ? 'prop' : 'enemy'];
    const sprite = getTexture(
      `${type} ${frameOf(enemy)}`,
      sideOf(enemy),
      0.5 + phase * TINT_PER_PHASE,
    );
    const size = activity === 'rising' ? 0.1 + (0.9 * since) / (DURATIONS.rising ?? 1) : 1;
    add(enemy, sprite, 0, least, size);
  }
  for (const eruption of eruptions.filter(isInView)) {
    const { element, age, size } = eruption;
    add(
      eruption,
      getTexture(`${element} eruption`, Math.floor(age * ERUPTION_FRAMES)),
      0,
      LEAST_LIGHT.item,
      size,
    );
  }
  for (const missile of missiles.filter(isInView)) {
    add(missile, getTexture(missile.type, steps >> 2), MISSILE_HEIGHT, LEAST_LIGHT.item);
  }
  if (ghost && depthOf(ghost) > NEAREST_GHOST && isInView(ghost)) {
    const stride = WALK_FRAMES[Math.floor(seconds * GHOST_FRAMES_PER_SECOND) % WALK_FRAMES.length];
    const pose = (ghost.isWalking && stride) || 'stand';
    add(ghost, getTexture(`runner ${pose}`, sideOf(ghost)), 0, LEAST_LIGHT.item);
  }
  // The sort is stable, so a bottle stays in front of the table that was placed before it.
  return boards.sort((a, b) => b.depth - a.depth);
}
