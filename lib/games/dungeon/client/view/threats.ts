import { bake, type Pen } from '@/lib/canvas/surface';
import { freeShare } from '@/lib/engine/grid';
import type { ShotLook } from '../../content/attacks';
import { MONSTERS } from '../../content/monsters';
import { attackOf, lanesOf } from '../../rules/fight/moves';
import { ahead, isClear } from '../../rules/geometry';
import { hasPerk } from '../../rules/items/stats';
import type { HeroBullet, Monster, MonsterBullet, Point } from '../../rules/state';
import { TICKS_PER_SECOND, ticks } from '../../rules/time';
import { iconOf } from '../art/items';
import { INK } from '../art/palette';
import { cached, disc, dot, ring, stamp, TILE } from '../art/sprite';
import { FLIGHT_HEIGHT, inPixels, isShown, type Scene } from './scene';

const WARNING = '#ff3c3c48';
const WARNING_EDGE = '#ff7a66';
/** A volley this fast, in tiles per second, is announced along its whole way. */
const SNIPER_SPEED = 15;
/** With more shots of one side in the air, none has a trail. */
const MOST_TRAILS = 24;

const SHOT_COLOURS: Readonly<Record<ShotLook, string>> = {
  arrow: INK.R,
  spore: INK.m,
  web: INK.s,
  frost: '#ff5fa8',
  fire: INK.o,
  hex: '#d05cff',
};

/** On the ground: where each announced attack will land, filling up until it does. */
export function paintWarnings(scene: Scene): void {
  const { pen, time, world } = scene;
  for (const hazard of world.run.floor.hazards) {
    paintCircle(
      pen,
      inPixels(hazard),
      hazard.radius,
      (time - hazard.markedAt) / (hazard.burstsAt - hazard.markedAt),
    );
  }
  for (const monster of world.run.floor.monsters) {
    if (monster.stance === 'windup') {
      paintIntent(scene, monster);
    }
  }
}

function paintCircle(pen: Pen, { x, y }: Point, tiles: number, progress: number): void {
  const radius = Math.round(tiles * TILE);
  const filled = Math.max(1, Math.round(radius * Math.min(1, progress)));
  stamp(pen, disc(radius, radius, WARNING), x, y);
  stamp(pen, disc(filled, filled, WARNING), x, y);
  stamp(pen, ring(radius, WARNING_EDGE), x, y);
}

function paintIntent(scene: Scene, monster: Monster): void {
  const { pen, time, world } = scene;
  const { move, windup } = attackOf(monster);
  const { radius } = MONSTERS[monster.type];
  const progress = Math.min(1, Math.max(0, time - monster.stanceAt) / ticks(windup));
  const at = scene.placeOf(monster);

  const lane = (angle: number, tiles: number, width: number, from: Point = monster) => {
    const end = ahead(from, angle, tiles);
    const length = tiles * TILE * freeShare(world.level.air, from.x, from.y, end.x, end.y);
    pen.save();
    pen.translate(at.x + (from.x - monster.x) * TILE, at.y + (from.y - monster.y) * TILE);
    pen.rotate(angle);
    dot(pen, WARNING, 0, -width / 2, length, width);
    dot(pen, width > 2 ? WARNING : WARNING_EDGE, 0, -width / 2, length * progress, width);
    pen.restore();
  };

  if (move.kind === 'swipe') {
    pen.fillStyle = WARNING;
    for (const share of [1, progress]) {
      pen.beginPath();
      pen.moveTo(at.x, at.y);
      pen.arc(
        at.x,
        at.y,
        move.reach * TILE * share,
        monster.aim - move.arc / 2,
        monster.aim + move.arc / 2,
      );
      pen.fill();
    }
  } else if (move.kind === 'charge') {
    lane(monster.aim, move.speed * move.seconds, 2 * radius * TILE);
  } else if (move.kind === 'volley') {
    for (const start of lanesOf(monster, move)) {
      if (isClear(world.level.air, monster, start)) {
        lane(start.angle, move.speed > SNIPER_SPEED ? 14 : radius + 1.6, 1.5, start);
      }
    }
  } else if (move.kind === 'detonate') {
    paintCircle(pen, at, move.radius, progress);
  } else {
    stamp(pen, ring(Math.round(radius * TILE + 14 * (1 - progress)) + 2, INK.m), at.x, at.y);
  }
}

const shotSprite = cached((colour: string) =>
  bake(12, 12, (pen) => {
    stamp(pen, disc(6, 6, `${colour}40`), 6, 6);
    stamp(pen, disc(4, 4, INK.k), 6, 6);
    stamp(pen, disc(3, 3, colour), 6, 6);
    stamp(pen, disc(2, 2, INK.w), 6, 6);
  }),
);

const heroShotSprites = cached((colour: string) =>
  cached((size: number) =>
    bake(2 * size, 2 * size, (pen) => {
      stamp(pen, disc(size, size, colour), size, size);
      stamp(pen, disc(size - 1, size - 1, INK.w), size, size);
    }),
  ),
);

/** Shots and souls shine by themselves, so that no darkness hides one. */
export function paintShots(scene: Scene): void {
  const { pen, world, time } = scene;
  const { floor, tick } = world.run;
  const placeOf = (bullet: HeroBullet | MonsterBullet, ticksAgo: number) => {
    const seconds = (time - tick - 1 - ticksAgo) / TICKS_PER_SECOND;
    return [
      (bullet.x + bullet.speedX * seconds) * TILE,
      (bullet.y + bullet.speedY * seconds) * TILE - FLIGHT_HEIGHT,
    ] as const;
  };

  const trail = floor.heroBullets.length > MOST_TRAILS ? [] : [1.2, 0.8, 0.4];
  for (const bullet of floor.heroBullets.filter((shot) => isShown(scene, shot))) {
    const { burn, chill, isCrit } = bullet.blow;
    const colour =
      (burn > 0.3 && INK.o) ||
      (chill > 0.3 && INK.c) ||
      (bullet.look === 'crossbow' ? INK.t : INK.y);
    const isHeavy = hasPerk(world.run.heroes[bullet.blow.hero], 'heavyShot');
    const size = (bullet.look === 'mortar' || isCrit ? 3 : 2) + (isHeavy ? 2 : 0);
    for (const ticksAgo of trail) {
      stamp(pen, disc(1, 1, colour), ...placeOf(bullet, ticksAgo));
    }
    stamp(pen, heroShotSprites(colour)(size), ...placeOf(bullet, 0));
  }
  for (const bullet of floor.monsterBullets) {
    if (isShown(scene, bullet)) {
      const colour = SHOT_COLOURS[bullet.look];
      if (floor.monsterBullets.length <= MOST_TRAILS) {
        stamp(pen, disc(2, 2, `${colour}80`), ...placeOf(bullet, 3));
      }
      stamp(pen, shotSprite(colour), ...placeOf(bullet, 0));
    }
  }
  for (const soul of floor.souls) {
    const { x, y } = scene.placeOf(soul);
    stamp(pen, iconOf('soul'), x, y - 6 + 2 * Math.sin(time / 8 + soul.freedAt));
  }
}
