import { bake } from '@/lib/canvas/surface';
import { spikesAt } from '../../rules/fight/hazards';
import { tileAt } from '../../rules/floor/level';
import { DROP_LIFE } from '../../rules/items/ground';
import { rarityOf } from '../../rules/items/loot';
import type { Drop, Point } from '../../rules/state';
import { ticks } from '../../rules/time';
import { lootSprite } from '../art/items';
import { INK, RARITY_COLOURS } from '../art/palette';
import { flamesOf, propSprite } from '../art/props';
import { cached, disc, dot, type Sprite, stamp, stand, TILE } from '../art/sprite';
import { LOOKS } from '../art/tiles';
import { castShadow, cycle, FOOT, inPixels, isShown, type Scene } from './scene';

const TOSS_TICKS = 24;
const FADING_TICKS = ticks(15);
/** Radii in pixels, from the outside in. */
const HALOS = [26, 17, 9] as const;
const SPIKE_HOLES = [
  [3, 5],
  [10, 5],
  [6, 9],
  [3, 13],
  [10, 13],
] as const;
const SPIKE_HEIGHTS = { down: 0, warning: 1, up: 5 };

/** Everything on a floor that neither walks nor flies. */
export function paintFurnishings(scene: Scene, torches: readonly Point[]): void {
  const { pen, frame, world } = scene;
  const { floor } = world.run;
  const shown = <T extends Point>(things: readonly T[]) =>
    things.filter((thing) => isShown(scene, thing));

  for (
    let y = Math.floor(frame.top / TILE) - 2;
    y * TILE < frame.top + frame.height + 2 * TILE;
    y++
  ) {
    for (
      let x = Math.floor(frame.left / TILE) - 2;
      x * TILE < frame.left + frame.width + 2 * TILE;
      x++
    ) {
      paintTile(scene, x, y);
    }
  }
  for (const { x, y } of shown(torches).map(inPixels)) {
    stand(pen, propSprite('sconce'), x, y + 5);
    paintFlame(scene, x, y - 1);
  }
  const trapdoor = inPixels(world.level.trapdoor);
  stamp(pen, propSprite(floor.hasKey ? 'openTrapdoor' : 'lockedTrapdoor'), trapdoor.x, trapdoor.y);
  scene.light(trapdoor.x, trapdoor.y, 34, floor.hasKey ? INK.l : INK.G);

  for (const thing of shown(floor.breakables)) {
    place(scene, propSprite(thing.kind), thing);
  }
  for (const chest of shown(floor.chests)) {
    const [shut, open] = chest.isRich
      ? (['richChest', 'openRichChest'] as const)
      : (['chest', 'openChest'] as const);
    place(scene, propSprite(chest.isOpen ? open : shut), chest);
    if (!chest.isOpen) {
      scene.light(chest.x * TILE, chest.y * TILE, 30, INK.y);
    }
  }
  for (const drop of shown(floor.drops)) {
    paintDrop(scene, drop);
  }
}

function place({ pen, upright }: Scene, sprite: Sprite, at: Point): void {
  const { x, y } = inPixels(at);
  castShadow(pen, x, y + FOOT + 1, Math.round(sprite.width / 2));
  upright(y, () => stand(pen, sprite, x, y + FOOT + 2));
}

/** Each of a flame's pictures within its halos. They are one sprite, as a hall has thirty flames. */
const glowingFlamesOf = cached((theme: keyof typeof LOOKS) =>
  flamesOf(theme).map((flame) =>
    bake(2 * HALOS[0], 2 * HALOS[0], (pen) => {
      pen.translate(HALOS[0], HALOS[0]);
      for (const halo of HALOS) {
        stamp(pen, disc(halo, halo, `${LOOKS[theme].torch}14`), 0, 0);
      }
      stand(pen, flame, 0, 2);
    }),
  ),
);

/** Its light is baked with the floor. */
function paintFlame({ pen, world, time }: Scene, x: number, y: number): void {
  stamp(pen, cycle(glowingFlamesOf(world.level.theme), time / 7 + x), x, y - 2);
}

function paintTile(scene: Scene, column: number, row: number): void {
  const { pen, world, time } = scene;
  const { theme } = world.level;
  const [x, y] = [column * TILE, row * TILE];
  const middle = { x: column + 0.5, y: row + 0.5 };

  switch (tileAt(world.level, column, row)) {
    case 'o':
      place(scene, propSprite(theme), middle);
      break;
    case 'f':
      place(scene, propSprite('brazier'), middle);
      scene.upright(y + TILE / 2, () => paintFlame(scene, x + TILE / 2, y + 7));
      break;
    case '~': {
      const wave = time / 40 + column * 2.3 + row * 4.1;
      dot(
        pen,
        LOOKS[theme].pool[3],
        x + 6 + Math.round(3 * Math.sin(wave)),
        y + 7 + ((column * 5 + row * 3) % 7),
        Math.round(2 + 2 * Math.cos(wave * 1.3)),
      );
      break;
    }
    case '^': {
      const height = SPIKE_HEIGHTS[spikesAt(world.run.tick)];
      dot(pen, INK.d, x + 1, y + 1, 14, 14);
      dot(pen, INK.g, x + 2, y + 2, 12, 12);
      for (const [left, bottom] of SPIKE_HOLES) {
        dot(pen, height > 0 ? INK.R : INK.k, x + left, y + bottom - 1, 3, 2);
        dot(pen, INK.s, x + left, y + bottom - Math.floor(height / 2), 3, Math.floor(height / 2));
        dot(pen, INK.w, x + left + 1, y + bottom - height, 1, height);
      }
      break;
    }
  }
}

function paintDrop({ pen, time, upright, light }: Scene, drop: Drop): void {
  const { x, y } = inPixels(drop);
  const age = time - drop.droppedAt;
  const rarity = rarityOf(drop.loot);
  const colour = RARITY_COLOURS[rarity] ?? INK.w;
  if (drop.loot.kind !== 'key' && age > DROP_LIFE - FADING_TICKS && age % 30 < 10) {
    return;
  }
  const lift =
    age < TOSS_TICKS
      ? 14 * Math.sin((Math.max(0, age) / TOSS_TICKS) * Math.PI)
      : 1.5 + 1.5 * Math.sin(time / 18 + drop.id);
  stamp(pen, disc(7, 3, `${colour}70`), x, y + FOOT - 1);
  light(x, y, 18 + 4 * rarity, colour);
  upright(y, () => {
    // The rarer, the taller its beam.
    dot(pen, `${colour}38`, Math.round(x) - 2, Math.round(y) - 7 * rarity, 4, 7 * rarity);
    dot(pen, `${colour}60`, Math.round(x) - 1, Math.round(y) - 9 * rarity, 2, 9 * rarity);
    stand(pen, lootSprite(drop.loot), x, y + FOOT - lift);
  });
}
