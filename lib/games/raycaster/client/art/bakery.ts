import { ALPHA, GLOSS, GLOW, mixColours, PALETTE, SHEER } from '@/lib/canvas/voxels/colour';
import { type Point, Sculpture, VOXELS_PER_TILE } from '@/lib/canvas/voxels/sculpture';
import { bakeSprite, type Sprite, type View } from '@/lib/canvas/voxels/sprite';
import { TURN } from '@/lib/engine/angles';
import { range } from '@/lib/engine/math';
import type { Element, MissileType } from '../../content/attacks';
import { ENEMIES } from '../../content/enemies';
import { PROPS } from '../../content/props';
import {
  DecorativeObjectType,
  EnemyType,
  type Item,
  ItemType,
  WeaponType,
} from '../../content/types';
import { king, queen, toad } from './models/bosses';
import { dog, ghost, monster, zombie } from './models/brutes';
import type { Pose } from './models/figure';
import { boar, knight, necromancer, skull } from './models/guards';
import { barrel, eruption, MISSILE_MODELS, spikes } from './models/hazards';
import { ITEM_MODELS } from './models/items';
import { PROP_MODELS } from './models/props';
import { runner } from './models/runner';
import { archer, warlock } from './models/shooters';
import { addHand, WEAPON_MODELS } from './models/weapons';

export const DIRECTIONS = 8;

/** The eye is above most things. */
const PITCH = 0.16;

const ENEMY_MODELS: Record<EnemyType, (model: Sculpture, pose: Pose) => void> = {
  ZOMBIE: zombie,
  MONSTER: monster,
  GHOST: ghost,
  DOG: dog,
  ARCHER: archer,
  WARLOCK: warlock,
  BOAR: boar,
  KNIGHT: knight,
  NECROMANCER: necromancer,
  SKULL: skull,
  TOAD: toad,
  QUEEN: queen,
  BOSS: king,
};

export const WALK_FRAMES = ['walk1', 'walk2', 'walk3', 'walk4'] as const;
export const DEATH_FRAMES = ['death1', 'death2', 'death3', 'death4'] as const;
export const ENEMY_FRAMES = [
  'stand',
  ...WALK_FRAMES,
  'windUp',
  'strike',
  'pain',
  ...DEATH_FRAMES,
] as const;

export type EnemyFrame = (typeof ENEMY_FRAMES)[number];

export const RUNNER_FRAMES = ['stand', ...WALK_FRAMES] as const;

export type RunnerFrame = (typeof RUNNER_FRAMES)[number];

const POSES: Partial<Record<EnemyFrame, Pose>> = {
  stand: { stride: 0, lift: 0, action: 'none' },
  walk1: { stride: 1, lift: 0, action: 'none' },
  walk2: { stride: 0, lift: -1, action: 'none' },
  walk3: { stride: -1, lift: 0, action: 'none' },
  walk4: { stride: 0, lift: 1, action: 'none' },
  windUp: { stride: 0.3, lift: 0, action: 'windUp' },
  strike: { stride: 0.9, lift: 0, action: 'strike' },
};
const IN_PAIN: Pose = { stride: -0.4, lift: 0, action: 'pain' };

function sculpt(build: (model: Sculpture) => void): Sculpture {
  const model = new Sculpture();
  build(model);
  return model;
}

function fromAllSides(model: Sculpture, view: Omit<View, 'yaw'>): Sprite[] {
  return range(DIRECTIONS).map((side) =>
    bakeSprite(model, { ...view, yaw: (side * TURN) / DIRECTIONS }),
  );
}

/** One sprite per direction while it stands or walks. Otherwise it faces the player, and one is enough. */
export function bakeEnemy(type: EnemyType, frame: EnemyFrame): Sprite[] {
  const pose = POSES[frame] ?? IN_PAIN;
  const model = sculpt((each) => ENEMY_MODELS[type](each, pose));
  const view = { pitch: PITCH, shadow: Math.round(ENEMIES[type].radius * VOXELS_PER_TILE * 0.75) };
  const fallen = ((DEATH_FRAMES as readonly string[]).indexOf(frame) + 1) / DEATH_FRAMES.length;
  if (fallen > 0) {
    fell(model, type, fallen);
    return [bakeSprite(model, { pitch: PITCH + 0.14 * fallen, yaw: 0.3 + 0.8 * fallen })];
  }
  if (pose.action === 'none') {
    return fromAllSides(model, view);
  }
  model.tip('x', { windUp: 0.06, strike: -0.14, pain: 0.2 }[pose.action]);
  return [bakeSprite(model, { ...view, yaw: pose.action === 'pain' ? 0.3 : 0 })];
}

/** Shaded like a solid figure, and then made sheer. */
export function bakeRunner(frame: RunnerFrame): Sprite[] {
  const model = sculpt((each) => runner(each, POSES[frame] ?? IN_PAIN));
  return fromAllSides(model, { pitch: PITCH }).map((sprite) => ({
    ...sprite,
    pixels: sprite.pixels.map((pixel) => pixel && (pixel & 0xffffff) | (ALPHA.sheer << 24)),
  }));
}

const CRUMBLING = [
  EnemyType.GHOST,
  EnemyType.ARCHER,
  EnemyType.SKULL,
  EnemyType.TOAD,
  EnemyType.QUEEN,
];

function fell(model: Sculpture, type: EnemyType, share: number): void {
  if (CRUMBLING.includes(type)) {
    model.squash(1 - 0.86 * share);
    return;
  }
  if (type === EnemyType.DOG || type === EnemyType.BOAR) {
    model.tip('z', 1.5 * share, [20 * share, 7 * share, 0]);
  } else {
    model.tip('x', 1.52 * share ** 1.5, [0, 6 * share, 36 * share]);
  }
  model.ball([0, 0, -6], [26 * share, 1, 28 * share], PALETTE.blood | GLOSS);
}

export function bakeProp(type: DecorativeObjectType): Sprite[] {
  const model = sculpt(PROP_MODELS[type]);
  if (type === DecorativeObjectType.CEILING_LIGHT) {
    return [bakeSprite(model, { yaw: 0, pitch: -PITCH })];
  }
  const { radius, lift } = PROPS[type];
  return fromAllSides(model, {
    pitch: PITCH,
    shadow: lift > 0 ? 0 : Math.round(radius * VOXELS_PER_TILE),
  });
}

export function bakeItem({
  type,
  weaponType = WeaponType.PISTOL,
}: Pick<Item, 'type' | 'weaponType'>): Sprite {
  if (type === ItemType.WEAPON) {
    const model = sculpt((each) => WEAPON_MODELS[weaponType].build(each, 0));
    const sprite = bakeSprite(model, {
      yaw: weaponType === WeaponType.KNIFE ? 0 : -TURN / 4,
      pitch: PITCH,
    });
    return { ...sprite, anchorX: sprite.width / 2, anchorY: sprite.height };
  }
  return bakeSprite(sculpt(ITEM_MODELS[type]), { yaw: 0.25, pitch: 0.25 });
}

export function bakeMissile(type: MissileType, phase: number): Sprite {
  return bakeSprite(
    sculpt((model) => MISSILE_MODELS[type](model, phase)),
    { yaw: 0.15, pitch: 0.2 },
  );
}

/** At rest, and lit. */
export function bakeBarrel(): Sprite[] {
  const view = { yaw: 0, pitch: PITCH, shadow: 24 };
  return [false, true].map((isLit) =>
    bakeSprite(
      sculpt((model) => barrel(model, isLit)),
      view,
    ),
  );
}

/** Showing their tips, and up. */
export function bakeSpikes(): Sprite[] {
  return [9, 42].map((height) =>
    bakeSprite(
      sculpt((model) => spikes(model, height)),
      { yaw: 0, pitch: 0.22 },
    ),
  );
}

export const ERUPTION_FRAMES = 5;

export function bakeEruption(element: Element): Sprite[] {
  return range(ERUPTION_FRAMES).map((frame) =>
    bakeSprite(
      sculpt((model) => eruption(model, element, frame / (ERUPTION_FRAMES - 1))),
      { yaw: 0, pitch: 0 },
    ),
  );
}

/** The weapon as its bearer sees it. The anchor is the middle of the picture. */
export function bakeHeldWeapon(weapon: WeaponType, phase: number): Sprite {
  const { build, held, muzzle, support } = WEAPON_MODELS[weapon];
  const model = sculpt((each) => build(each, phase));
  addHand(model, [0, 0, 0], -1);
  if (support) {
    addHand(model, support, 1);
  }
  if (muzzle && phase === 1) {
    addMuzzleFlash(model, muzzle);
  }
  return bakeSprite(model, { yaw: TURN / 2 + 0.17, pitch: 0.05, held });
}

function addMuzzleFlash(model: Sculpture, [atX, atY, atZ]: Point): void {
  model.box(
    [atX, atY, atZ],
    [40, 40, 0.5],
    (x, y) => {
      const angle = Math.atan2(y - atY, x - atX);
      const reach = 15 + 24 * Math.abs(Math.sin(angle * 3.5 + 1)) ** 5;
      const outwards = Math.hypot(x - atX, y - atY) / reach;
      const colour = mixColours(0xfffff0, 0xffa020, Math.min(1, outwards ** 2 * 1.4));
      return outwards > 1 ? null : colour | GLOW | (outwards > 0.8 ? SHEER : 0);
    },
    0.4,
  );
}
