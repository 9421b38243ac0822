// The gates of rooms that seal, the waves that arrive in them, shrines, and the cracked wall.
import { MONSTERS } from '../../content/monsters';
import { middleOf, tileAt } from '../../rules/floor/level';
import { ARRIVAL_TICKS } from '../../rules/siege';
import type { Hero } from '../../rules/state';
import { framesFor } from '../art/creatures';
import { emblemOf, SHRINE_COLOURS } from '../art/emblems';
import { INK } from '../art/palette';
import { propSprite } from '../art/props';
import { disc, dot, ring, stamp, stand, TILE, tinted } from '../art/sprite';
import { castShadow, cycle, FOOT, inPixels, isShown, type Scene } from './scene';

export function paintFeatures(scene: Scene, own: Hero): void {
  const { pen, world, time } = scene;
  const { level, run } = world;
  for (const { room, gates } of level.arenas) {
    const isShut = run.floor.siege?.room === room;
    const isArmed = !run.floor.clearedRooms.includes(room);
    for (const gate of gates.filter((tile) => isShown(scene, tile))) {
      const { x, y } = inPixels(middleOf(gate));
      if (tileAt(level, gate.x, gate.y) === '#') {
        continue;
      }
      if (isArmed) {
        dot(pen, '#e0404a78', x - TILE / 2, y - TILE / 2, TILE, TILE);
        scene.light(x, y, 26, INK.R);
      }
      if (isShut) {
        scene.upright(y, () => stand(pen, propSprite('gate'), x, y + TILE / 2));
      } else {
        stand(pen, propSprite('sunkenGate'), x, y + 6);
      }
    }
  }

  const { shrine } = level;
  if (shrine && isShown(scene, shrine)) {
    const { x, y } = inPixels(shrine);
    const colour = SHRINE_COLOURS[shrine.kind];
    castShadow(pen, x, y + FOOT + 1, 9);
    scene.light(x, y - 8, own.hasPrayed ? 16 : 48, own.hasPrayed ? INK.G : colour);
    scene.upright(y, () => {
      stand(pen, propSprite('altar'), x, y + FOOT + 2);
      if (!own.hasPrayed) {
        const height = y - 13 + 1.5 * Math.sin(time / 20);
        stamp(pen, disc(8, 8, `${colour}38`), x, height);
        stamp(pen, emblemOf(shrine.kind), x, height);
      }
    });
  }
}

/** On the wall, and so above its top. */
export function paintFissure({ pen, world, light, time }: Scene): void {
  const { secret } = world.level;
  if (secret && !world.run.floor.isSecretOpen) {
    const { x, y } = inPixels(secret.wall);
    stamp(pen, propSprite('fissure'), x, y);
    light(x, y, 16 + 2 * Math.round(Math.sin(time / 25)), INK.y);
  }
}

/** Each monster of the coming wave, as a shade within a circle that closes. */
export function paintArrivals({ pen, world, time }: Scene): void {
  const { siege } = world.run.floor;
  for (const arrival of siege?.arrivals ?? []) {
    const { x, y } = inPixels(arrival);
    const left = Math.min(1, Math.max(0, ((siege?.arrivesAt ?? 0) - time) / ARRIVAL_TICKS));
    const radius = Math.round(MONSTERS[arrival.type].radius * TILE) + 2;
    stamp(pen, ring(radius + Math.round(10 * left), INK.m), x, y);
    pen.globalAlpha = 0.15 + 0.6 * (1 - left);
    stand(pen, tinted(cycle(framesFor(arrival.type).idle, 0), INK.P), x, y + FOOT);
    pen.globalAlpha = 1;
  }
}
