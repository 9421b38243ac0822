import type { Pen } from '@/lib/canvas/surface';
import { isAnyBoss, MONSTERS } from '../../content/monsters';
import { WEAPONS } from '../../content/weapons';
import { isUnlocked, waitingHeroes } from '../../rules/builds';
import { clockOf, HOP_TICKS } from '../../rules/fight/gaits';
import { ROLL_TICKS } from '../../rules/fight/motion';
import { attackOf } from '../../rules/fight/moves';
import { activeWeapon, heroFactor, weaponStats } from '../../rules/items/stats';
import type { Hero, Monster, Point, Weapon } from '../../rules/state';
import { ticks } from '../../rules/time';
import { weaponArt } from '../art/arms';
import { framesFor } from '../art/creatures';
import { ELITE_COLOURS, emblemOf } from '../art/emblems';
import { classFrames, heroFrames } from '../art/heroes';
import { lootSprite } from '../art/items';
import { INK } from '../art/palette';
import { propSprite } from '../art/props';
import { dot, outlined, type Sprite, stand, TILE, tinted } from '../art/sprite';
import { castShadow, cycle, FLIGHT_HEIGHT, FOOT, inPixels, isShown, type Scene } from './scene';

const FLASH_TICKS = 5;
const ALARM_TICKS = 40;
const SWING_TICKS = 7;
const HERO_LIGHT = 88;

export function paintActors(scene: Scene, own: Hero): void {
  const { pen, world, time } = scene;
  for (const monster of world.run.floor.monsters) {
    if (isShown(scene, monster)) {
      paintMonster(scene, monster);
    }
  }
  for (const [index, hero] of world.run.heroes.entries()) {
    if (!hero.isAway) {
      paintHero(scene, hero, index);
    }
  }
  for (const { classId, ...seat } of waitingHeroes(world.run, own)) {
    const { x, y } = inPixels(seat);
    const frame = cycle(classFrames(classId, 0).idle, time / 34 + seat.x);
    const sprite = isUnlocked(own.profile, classId) ? frame : tinted(frame, '#1a103a70');
    castShadow(pen, x, y + FOOT, 6);
    scene.light(x, y, 24, INK.G);
    scene.upright(y, () => pose(pen, sprite, { x, y }, seat.x > own.x ? Math.PI : 0));
  }
  if (world.level.merchant) {
    const { x, y } = inPixels(world.level.merchant);
    castShadow(pen, x, y + FOOT, 9);
    scene.light(x + 7, y - 4, 56, INK.y);
    scene.upright(y, () => stand(pen, cycle(framesFor('merchant').idle, time / 34), x, y + FOOT));
  }
}

/** Standing on a point, facing along `aim`, and flatter and wider by `squash`. */
function pose(pen: Pen, sprite: Sprite, { x, y }: Point, aim: number, squash = 0): void {
  const width = Math.round(sprite.width * (1 + squash));
  const height = Math.round(sprite.height * (1 - squash));
  pen.save();
  pen.translate(Math.round(x), Math.round(y) + FOOT);
  pen.scale(Math.cos(aim) < 0 ? -1 : 1, 1);
  pen.drawImage(sprite, -Math.round(width / 2), -height, width, height);
  pen.restore();
}

export function paintBar(pen: Pen, x: number, y: number, share: number, colour: string): void {
  const [left, top] = [Math.round(x) - 7, Math.round(y)];
  dot(pen, INK.k, left - 1, top - 1, 16, 4);
  dot(pen, colour, left, top, Math.ceil(14 * share), 2);
}

function washOf({ time, effects }: Scene, monster: Monster): string | undefined {
  if (time - effects.hitAt(monster.id) < FLASH_TICKS) {
    // A boss is hit all the time, and would be a white shape for the whole fight.
    return isAnyBoss(monster.type) ? '#ffffff48' : '#ffffff';
  }
  if (monster.stance === 'windup' && (time - monster.stanceAt) % 20 < 12) {
    return '#ff503c70';
  }
  const isBoss = isAnyBoss(monster.type);
  if (monster.slowUntil > time) {
    return isBoss ? '#7fe3f040' : '#7fe3f080';
  }
  if (monster.burnUntil > time) {
    return isBoss ? '#ff8a2a38' : '#ff8a2a70';
  }
  return undefined;
}

function paintMonster(scene: Scene, monster: Monster): void {
  const { pen, time } = scene;
  const { radius, gait } = MONSTERS[monster.type];
  const { elite } = monster;
  const isBoss = isAnyBoss(monster.type);
  const { x, y } = scene.placeOf(monster);
  const clock = clockOf(monster, time);
  const { idle, moving } = framesFor(monster.type);
  const isMoving = monster.stance === 'moving' || monster.stance === 'attacking';
  const frame = isMoving
    ? cycle(moving, clock / 7)
    : cycle(idle, clock / (idle.length > 2 ? 9 : 30));
  const wash = washOf(scene, monster);
  const hop =
    gait === 'hop' && monster.stance === 'moving'
      ? Math.max(0, 6 * Math.sin((clock / HOP_TICKS) * 2 * Math.PI))
      : 0;
  const crouch =
    monster.stance === 'windup'
      ? (0.16 * (time - monster.stanceAt)) / ticks(attackOf(monster).windup)
      : 0;

  if (monster.stance === 'attacking' && attackOf(monster).move.kind === 'burrow') {
    scene.upright(y, () => stand(pen, propSprite('mound'), x + Math.sin(time), y + FOOT));
    return;
  }
  castShadow(pen, x, y + FOOT, Math.round(radius * TILE) + 1);
  if (elite) {
    scene.light(x, y - 4, 34, ELITE_COLOURS[elite]);
  } else if (monster.stance !== 'unaware' || isBoss) {
    scene.light(x, y - 4, isBoss ? 70 : 22, monster.burnUntil > time ? INK.o : INK.G);
  }
  scene.upright(y, () => {
    const washed = wash ? tinted(frame, wash) : frame;
    pose(
      pen,
      elite ? outlined(washed, ELITE_COLOURS[elite]) : washed,
      { x, y: y - hop },
      monster.aim,
      crouch,
    );
    const head = y + FOOT - frame.height;
    if (elite) {
      stand(pen, emblemOf(elite), x, head - 3);
    }
    if (time - scene.effects.noticedAt(monster.id) < ALARM_TICKS) {
      stand(pen, propSprite('alarm'), x + (elite ? 7 : 0), head);
    } else if (monster.health < monster.maxHealth && !isBoss) {
      paintBar(pen, x, head - 2, monster.health / monster.maxHealth, INK.R);
    }
  });
}

function paintHero(scene: Scene, hero: Hero, index: number): void {
  const { pen, time, world } = scene;
  const at = scene.placeOf(hero);
  const { idle, moving } = heroFrames(world.run, index);
  const frame =
    Math.hypot(hero.speedX, hero.speedY) > 1 ? cycle(moving, time / 6) : cycle(idle, time / 32);
  const isHurt = hero.safeUntil > time && (hero.safeUntil - time) % 14 > 7;
  const shown = hero.hiddenUntil > time ? outlined(tinted(frame, '#2f2947b0'), INK.s) : frame;
  const sprite = isHurt ? tinted(frame, '#ffffffc0') : shown;
  const weapon = activeWeapon(hero);

  castShadow(pen, at.x, at.y + FOOT, 6);
  scene.light(
    at.x,
    at.y,
    Math.round(HERO_LIGHT * heroFactor(hero, world.run.tick, 'light')),
    '#cca468',
  );
  scene.upright(at.y, () => {
    if (hero.rolling > 0 || hero.health === 0) {
      const turns = hero.health === 0 ? 0.25 : Math.round(8 * (1 - hero.rolling / ROLL_TICKS)) / 8;
      pen.save();
      pen.translate(Math.round(at.x), Math.round(at.y) - 2);
      pen.rotate(turns * 2 * Math.PI * (hero.speedX < 0 ? -1 : 1));
      pen.drawImage(frame, -7, -9, frame.width, 16);
      pen.restore();
      return;
    }
    pose(pen, sprite, at, hero.aim);
    const gear = hero.hands.find((item) => item?.kind === 'gear');
    if (gear) {
      stand(pen, lootSprite(gear), at.x - 6 * Math.sign(Math.cos(hero.aim)), at.y + FOOT);
    }
    if (weapon) {
      paintWeapon(scene, hero, weapon, at, index);
    }
  });
}

function paintWeapon(
  { pen, time, effects }: Scene,
  hero: Hero,
  weapon: Weapon,
  at: Point,
  index: number,
): void {
  const { sprite, gripX, gripY } = weaponArt(weapon);
  const attack = effects.lastAttack(index);
  const progress = Math.min(1, Math.abs(time - attack.at) / SWING_TICKS);
  const { gun, arc } = WEAPONS[weapon.id];
  const swings = !gun && arc > 1;
  // Guns kick back and spears thrust; other blades sweep from one side to the other, and stay.
  const reach = swings ? 0 : (gun ? -4 : 14) * (1 - progress);
  const reloading = hero.reloadedAt > 0 ? 0.7 : 0;
  const tilt = swings
    ? attack.side * (1.1 - 2.2 * progress)
    : reloading - (gun ? 0.25 : 0) * (1 - progress);

  pen.save();
  pen.translate(Math.round(at.x), Math.round(at.y) - FLIGHT_HEIGHT + 1);
  pen.rotate(hero.aim);
  pen.scale(1, Math.cos(hero.aim) < 0 ? -1 : 1);
  pen.rotate(tilt);
  pen.drawImage(sprite, Math.round(5 + reach) - gripX, -gripY + 1);
  dot(pen, INK.f, Math.round(5 + reach), 1, 2, 2);
  pen.restore();

  if (hero.reloadedAt > time) {
    paintBar(
      pen,
      at.x,
      at.y - 19,
      Math.max(0, 1 - (hero.reloadedAt - time) / ticks(weaponStats(weapon, hero).reloadSeconds)),
      INK.w,
    );
  }
}
