import { mix } from '@/lib/engine/math';
import type { ClassId } from '../../content/classes';
import { isAnyBoss, MONSTERS, type MonsterId } from '../../content/monsters';
import { WEAPONS } from '../../content/weapons';
import type { GameEvent } from '../../rules/events';
import { BULWARK, SMOKE } from '../../rules/fight/skills';
import { ahead, distance } from '../../rules/geometry';
import type { Point } from '../../rules/state';
import { framesFor } from '../art/creatures';
import { emblemOf } from '../art/emblems';
import { INK, type Ink } from '../art/palette';
import { numberSprite } from '../art/props';
import { disc, ring, stamp, TILE, tinted } from '../art/sprite';
import type { Effects } from './effects';
import { cycle, FLIGHT_HEIGHT, inPixels } from './scene';

/** The two colours that each monster bursts into, as palette letters. */
const REMAINS: Readonly<Record<MonsterId, `${Ink}${Ink}`>> = {
  rat: 'rG',
  skeleton: 'wb',
  archer: 'wr',
  bat: 'Pp',
  slime: 'El',
  slimelet: 'lE',
  puffcap: 'Rw',
  spider: 'Pl',
  beetle: 'Uc',
  toad: 'oN',
  shaman: 'Et',
  wraith: 'cC',
  knight: 'sG',
  eye: 'PR',
  yeti: 'wU',
  necromancer: 'Pb',
  imp: 'Ro',
  bomber: 'go',
  furnace: 'Go',
  boneKing: 'wy',
  sporeMother: 'Pm',
  frostWarden: 'CU',
  forgeTyrant: 'Ry',
  bellWidow: 'PC',
  elderRoot: 'NE',
  rimeWyrm: 'UC',
  brassColossus: 'yg',
  gravedigger: 'EN',
  broodQueen: 'Rg',
  tusker: 'wc',
  slagGolem: 'Go',
};

function remainsOf(monster: MonsterId): string[] {
  return [...REMAINS[monster]].map((letter) => INK[letter as Ink]);
}

/** Turns what happened into what is seen. */
export function react(effects: Effects, event: GameEvent, tick: number): void {
  const at = inPixels(event);
  switch (event.type) {
    case 'attacked':
      effects.noteAttack(event.hero, tick);
      showAttack(effects, event);
      break;
    case 'hit':
      effects.hits.set(event.id, tick);
      if (effects.isCrowded) {
        break;
      }
      effects.spray(at, {
        colours: remainsOf(event.monster),
        count: 5,
        speed: 1.5,
        aim: event.aim,
        stays: true,
      });
      effects.jolt(event.isCrit ? 2.5 : 1);
      showNumber(
        effects,
        { x: at.x, y: at.y - MONSTERS[event.monster].radius * TILE },
        `${event.amount}`,
        event.isCrit ? 'y' : 'w',
      );
      break;
    case 'killed':
      showDeath(effects, at, event.monster);
      break;
    case 'noticed':
      effects.notices.set(event.id, tick);
      break;
    case 'struck':
      if (event.move.kind === 'swipe') {
        showSlash(effects, at, event.aim, event.move.reach, event.move.arc, '#ffb0a0');
      }
      break;
    case 'hurt':
      effects.jolt(5);
      effects.spray(at, { colours: [INK.R, INK.r], count: 12, speed: 1.3, stays: true });
      showNumber(effects, at, `${event.amount}`, 'R');
      break;
    case 'healed':
      showNumber(effects, at, `+${event.amount}`, 'l');
      break;
    case 'burst':
      showBurst(effects, at, Math.round(event.radius * TILE));
      break;
    case 'enraged':
      effects.jolt(6);
      showWave(effects, at, 60, INK.R);
      break;
    case 'appeared':
    case 'mended':
    case 'used':
      showWave(effects, at, 16, event.type === 'appeared' ? INK.P : INK.l);
      break;
    case 'usedSkill':
      showSkill(effects, at, event.classId);
      break;
    case 'arced':
      if (!effects.isCrowded) {
        showLightning(effects, at, inPixels(event.to));
      }
      break;
    case 'chosePerk':
    case 'cursed': {
      const emblem = emblemOf(event.type === 'cursed' ? event.curse : event.perk);
      showWave(effects, at, 26, event.type === 'cursed' ? INK.P : INK.y);
      effects.play(60, (pen, progress) =>
        stamp(pen, emblem, at.x, at.y - 16 - 12 * Math.sqrt(progress)),
      );
      break;
    }
    case 'sealed':
      effects.jolt(5);
      break;
    case 'discovered':
      effects.jolt(6);
      effects.spray(at, { colours: [INK.G, INK.s, INK.g], count: 60, speed: 2, stays: true });
      effects.glow(at, 90, INK.y, 30);
      break;
    case 'became':
    case 'pulledIn':
    case 'cheatedDeath':
    case 'uncursed':
    case 'joined':
    case 'left':
    case 'revived':
      showWave(effects, at, 28, INK.C);
      effects.spray(at, { colours: [INK.C, INK.w], count: 18, speed: 1.1 });
      break;
    case 'sparked':
    case 'blocked':
      effects.spray(at, {
        colours: [INK.w, event.type === 'blocked' ? INK.c : INK.y],
        count: 4,
        speed: 1,
      });
      break;
    case 'broke':
      effects.spray(at, { colours: [INK.N, INK.t, INK.n], count: 14, speed: 1, stays: true });
      break;
    case 'cleared':
    case 'prayed':
    case 'opened':
      effects.spray(at, { colours: [INK.y, INK.w], count: 26, speed: 1.2 });
      effects.glow(at, 70, INK.y, 16);
      break;
    case 'rolled':
      effects.spray(at, { colours: [INK.G, INK.s], count: 7, speed: 0.6 });
      break;
    case 'soulTaken':
    case 'pickedUp':
      effects.spray(at, { colours: [INK.c, INK.C], count: 5, speed: 0.6 });
      break;
  }
}

function showAttack(effects: Effects, event: Extract<GameEvent, { type: 'attacked' }>): void {
  const { gun, arc, noise } = WEAPONS[event.weapon];
  const at = inPixels(event);
  if (!gun) {
    showSlash(effects, at, event.aim, event.range, arc, INK.w);
    return;
  }
  effects.jolt(noise / 6);
  if (event.weapon !== 'crossbow') {
    const muzzle = ahead({ x: at.x, y: at.y - FLIGHT_HEIGHT }, event.aim, 18);
    effects.glow(muzzle, 54, INK.y, 3);
    effects.spray(at, { colours: [INK.y], count: 1, speed: 1, aim: event.aim + 2, stays: true });
    effects.play(4, (pen, progress) => {
      for (const [index, size] of (progress < 0.5 ? [5, 3, 2] : [3, 2, 1]).entries()) {
        const { x, y } = ahead(muzzle, event.aim, index * 4);
        stamp(pen, disc(size, size, progress < 0.5 ? INK.w : INK.y), x, y);
      }
    });
  }
}

function showSkill(effects: Effects, at: Point, classId: ClassId): void {
  effects.jolt(3);
  if (classId === 'thief') {
    const reach = SMOKE.reach * TILE;
    effects.play(70, (pen, progress) => {
      for (let puff = 0; puff < 12; puff++) {
        const out = reach * Math.min(1, 0.2 + 3 * progress) * (0.35 + 0.2 * (puff % 3));
        const { x, y } = ahead(at, puff * 2.4 + progress, out);
        const size = 1 + Math.round(15 * Math.sin(Math.PI * Math.sqrt(progress)));
        stamp(pen, disc(size, size, '#c3cadb38'), x, y - 8 * progress);
      }
    });
    return;
  }
  const colour = { ranger: INK.l, paladin: INK.y, witch: INK.c }[classId];
  showWave(effects, at, classId === 'paladin' ? BULWARK.reach * TILE : 30, colour);
  showWave(effects, at, classId === 'paladin' ? BULWARK.reach * TILE - 4 : 24, INK.w);
  effects.glow(at, 90, colour, 12);
  effects.spray(at, { colours: [colour, INK.w], count: 20, speed: 2 });
}

function showLightning(effects: Effects, from: Point, to: Point): void {
  const joints = Math.ceil(distance(from, to) / 9);
  // A zigzag that is pinned at both ends.
  const sway = (joint: number) => (joint % joints === 0 ? 0 : 8 * (Math.random() - 0.5));
  const bolt = new Path2D();
  for (let joint = 0; joint <= joints; joint++) {
    const share = joint / (joints || 1);
    bolt.lineTo(
      mix(from.x, to.x, share) + sway(joint),
      mix(from.y, to.y, share) + sway(joint) - FLIGHT_HEIGHT,
    );
  }
  effects.play(9, (pen, progress) => {
    pen.strokeStyle = progress < 0.5 ? INK.w : INK.c;
    pen.lineWidth = progress < 0.5 ? 2 : 1;
    pen.stroke(bolt);
  });
}

function showSlash(
  effects: Effects,
  { x, y }: Point,
  aim: number,
  tiles: number,
  arc: number,
  colour: string,
): void {
  const radius = tiles * TILE;
  effects.play(9, (pen, progress) => {
    const inner = ahead({ x, y: y - FLIGHT_HEIGHT }, aim, -10 * (1 - progress));
    pen.globalAlpha = 1 - progress * progress;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y - FLIGHT_HEIGHT, radius, aim - arc / 2, aim + arc / 2);
    pen.arc(inner.x, inner.y, radius, aim + arc / 2.6, aim - arc / 2.6, true);
    pen.fill();
    pen.globalAlpha = 1;
  });
}

function showNumber(
  effects: Effects,
  { x, y }: Point,
  text: string,
  ink: Parameters<typeof numberSprite>[1],
): void {
  const drift = 30 * (Math.random() - 0.5);
  effects.play(36, (pen, progress) =>
    stamp(pen, numberSprite(text, ink), x + drift * progress, y - 12 - 14 * Math.sqrt(progress)),
  );
}

function showWave(effects: Effects, { x, y }: Point, radius: number, colour: string): void {
  effects.play(16, (pen, progress) =>
    stamp(pen, ring(2 + Math.round(radius * Math.sqrt(progress)), colour), x, y),
  );
}

function showBurst(effects: Effects, at: Point, radius: number): void {
  const colours =
    effects.terrain.level.theme === 'glacier' ? [INK.w, INK.C, INK.c] : [INK.w, INK.y, INK.o];
  effects.jolt(radius / 9);
  effects.glow(at, radius + 36, colours[2] ?? INK.o, 9);
  effects.spray(at, { colours, count: 16, speed: radius / 14 });
  stamp(effects.debris.penAt(at), disc(radius >> 1, radius >> 2, '#140f1f20'), at.x, at.y);
  showWave(effects, at, radius, INK.w);
  if (effects.isCrowded) {
    return;
  }
  effects.play(12, (pen, progress) => {
    const size = Math.ceil(radius * 0.55 * (1 - progress));
    for (let puff = 0; puff < 6; puff++) {
      const { x, y } = ahead(at, puff * 1.05 + at.x, radius * (0.3 + 0.5 * progress));
      stamp(
        pen,
        disc(size, size, colours[Math.floor(progress * 2 + (puff % 2))] ?? INK.o),
        x,
        y - 8 * progress,
      );
    }
  });
}

function showDeath(effects: Effects, at: Point, monster: MonsterId): void {
  const isBoss = isAnyBoss(monster);
  const colours = remainsOf(monster);
  const ghost = tinted(cycle(framesFor(monster).idle, 0), INK.w);
  effects.jolt(isBoss ? 6 : 2.5);
  effects.spray(at, { colours, count: isBoss ? 140 : 22, speed: isBoss ? 3 : 1.3, stays: true });
  stamp(
    effects.debris.penAt(at),
    disc(isBoss ? 16 : 6, isBoss ? 8 : 3, `${colours[0]}38`),
    at.x,
    at.y + 2,
  );
  showWave(effects, at, isBoss ? 70 : 12, INK.w);
  effects.play(isBoss ? 40 : 8, (pen, progress) => {
    const [width, height] = [ghost.width * (1 + progress), ghost.height * (1 - progress)];
    pen.drawImage(
      ghost,
      Math.round(at.x - width / 2),
      Math.round(at.y + 4 - height),
      width,
      height,
    );
  });
}
