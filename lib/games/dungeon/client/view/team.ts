import { bake } from '@/lib/canvas/surface';
import type { ClassId } from '../../content/classes';
import { ahead, bearing } from '../../rules/geometry';
import { MAX_HEALTH } from '../../rules/items/bag';
import type { Hero, Point } from '../../rules/state';
import { livePing, REVIVAL } from '../../rules/team';
import { partnerOf } from '../../rules/world';
import { portraitOf } from '../art/heroes';
import { HERO_COLOURS, INK } from '../art/palette';
import {
  cached,
  disc,
  drawing,
  ring,
  type Sprite,
  spriteOf,
  stamp,
  stand,
  TILE,
} from '../art/sprite';
import { paintBar } from './actors';
import { inPixels, type Scene } from './scene';

/** Pointers lie on an oval round the picture's middle, this share of its size out: inside the HUD. */
const ORBIT = { x: 0.26, y: 0.3 };
const PULSE_TICKS = 45;
const REVIVAL_DOTS = 24;
const PIN = '.ccccc. cccwccc cccwccc cccwccc ccccccc .ccwcc. ..ccc.. ...c...';

const pinSprite = cached((index: number) =>
  spriteOf(drawing(PIN.replaceAll('c', index === 0 ? 'E' : 'U'))),
);

const faceSprite = cached((classId: ClassId, index: number) =>
  bake(14, 12, (pen) => pen.drawImage(portraitOf(classId, index), 0, -1)),
);

/** Above the darkness: the partner's health or whereabouts, who needs reviving, and pings. */
export function paintTeam(scene: Scene, own: Hero): void {
  const { pen, world, time } = scene;
  const partner = partnerOf(world, own);
  if (!partner) {
    return;
  }
  for (const [index, hero] of world.run.heroes.entries()) {
    const colour = HERO_COLOURS[index] ?? INK.w;
    const at = scene.placeOf(hero);
    const ping = livePing(hero, world.run.tick);
    if (hero.health === 0) {
      paintRevival(scene, at, hero.revival / REVIVAL.ticks);
    } else if (hero === partner && hero.reloadedAt === 0) {
      paintBar(pen, at.x, at.y - 19, hero.health / MAX_HEALTH, colour);
    }
    if (hero === partner) {
      pointTo(scene, at, faceSprite(hero.classId, index), hero.health === 0 ? INK.R : colour);
    }
    if (ping) {
      const { x, y } = inPixels(ping);
      const pulse = (Math.abs(time - ping.madeAt) % PULSE_TICKS) / PULSE_TICKS;
      stamp(pen, ring(3 + Math.round(13 * pulse), colour), x, y);
      stand(pen, pinSprite(index), x, y - 3 * Math.sin(pulse * Math.PI));
      pointTo(scene, { x, y }, pinSprite(index), colour);
    }
  }
}

/** The circle to stand in, which lights up as the revival goes on. */
function paintRevival({ pen }: Scene, at: Point, share: number): void {
  for (let index = 0; index < REVIVAL_DOTS; index++) {
    const { x, y } = ahead(at, (index / REVIVAL_DOTS - 0.25) * 2 * Math.PI, REVIVAL.reach * TILE);
    const isLit = index < share * REVIVAL_DOTS;
    stamp(pen, isLit ? disc(2, 2, INK.l) : disc(1, 1, INK.w), x, y);
  }
}

/** A badge that points to something beyond the picture. */
function pointTo({ pen, frame }: Scene, target: Point, badge: Sprite, colour: string): void {
  const { left, top, width, height } = frame;
  if (target.x > left && target.x < left + width && target.y > top && target.y < top + height) {
    return;
  }
  const middle = { x: left + width / 2, y: top + height / 2 };
  const angle = bearing(middle, target);
  const radius =
    1 / Math.hypot(Math.cos(angle) / (ORBIT.x * width), Math.sin(angle) / (ORBIT.y * height));
  const at = ahead(middle, angle, radius);
  for (const [index, size] of [4, 3, 2, 1].entries()) {
    const { x, y } = ahead(at, angle, 9 + 2 * index);
    stamp(pen, disc(size, size, colour), x, y);
  }
  stamp(pen, disc(10, 10, colour), at.x, at.y);
  stamp(pen, disc(9, 9, INK.d), at.x, at.y);
  stamp(pen, badge, at.x, at.y);
}
