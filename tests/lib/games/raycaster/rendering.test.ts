import { describe, expect, test, vi } from 'vitest';
import { toPixel } from '@/lib/canvas/voxels/colour';
import { VOXELS_PER_TILE } from '@/lib/canvas/voxels/sculpture';
import { range, sum } from '@/lib/engine/math';
import { ENEMY_FRAMES } from '@/lib/games/raycaster/client/art/bakery';
import {
  FALLBACK_COLOUR,
  getTexture,
  isCached,
  texturesAhead,
  texturesOfFight,
  viewsOf,
} from '@/lib/games/raycaster/client/art/textures';
import { Play } from '@/lib/games/raycaster/client/play';
import { WIDEST } from '@/lib/games/raycaster/client/render/billboards';
import { Frame } from '@/lib/games/raycaster/client/render/frame';
import { Renderer } from '@/lib/games/raycaster/client/render/renderer';
import { Resolution } from '@/lib/games/raycaster/client/resolution';
import { DecorativeObjectType, EnemyType } from '@/lib/games/raycaster/content/types';
import { prop, scene } from './scenes';

const HALL = '########## #........# #........# #>.......# #........# #........# ##########';
const [WIDTH, HEIGHT] = [320, 200];

function render(world) {
  const frame = new Frame(WIDTH, HEIGHT);
  new Renderer(world).draw(frame, { ahead: 1, turned: 0, isCalm: true, showsWeapon: false });
  return frame;
}

const picture = (props, grid = HALL, level = 0) => render(scene(grid, { props, level })).pixels;
const channel = (pixels, shift) => sum([...pixels].map((pixel) => (pixel >> shift) & 255));

/** The box around the pixels that these props change. */
function outline(props, base = [], grid = HALL) {
  const without = picture(base, grid);
  const changed = [...picture([...base, ...props], grid)].flatMap((pixel, index) =>
    pixel === without[index] ? [] : [index],
  );
  const [top, bottom] = [changed[0], changed.at(-1)].map((index) => Math.floor(index / WIDTH));
  const columns = changed.map((index) => index % WIDTH);
  return { top, bottom, width: Math.max(...columns) - Math.min(...columns), count: changed.length };
}

/** In tiles above the floor, for a row of the picture at two tiles ahead. */
const heightOf = (row) => 0.5 - ((row - HEIGHT / 2) * 2) / new Frame(WIDTH, HEIGHT).focal;

describe('textures', () => {
  test('preparing a level bakes every prop, and later requests get the same object', async () => {
    vi.stubGlobal('matchMedia', () => ({ matches: false }));
    const world = scene(HALL);
    await Play.prepare(world, () => undefined);
    await vi.waitUntil(() => texturesAhead(world.state).length === 0, { timeout: 60_000 });
    for (const type of Object.values(DecorativeObjectType)) {
      expect(isCached(type)).toBe(true);
      expect(getTexture(type, 0, 0.9)).toBe(getTexture(type, 0, 0.9));
    }
  });

  test('a level bakes every frame of the living, and of the dead only the last', () => {
    const { state } = scene('###### #>.zd# ######');
    state.enemies[0].activity = 'dead';
    const ahead = (type) => texturesAhead(state).filter((name) => name.startsWith(type));
    expect(ahead('ZOMBIE')).toEqual(['ZOMBIE death4']);
    expect(ahead('DOG')).toHaveLength(ENEMY_FRAMES.length);
  });

  test('only a fight under way must be baked before play', () => {
    const { state } = scene('###### #>.hm# ######');
    expect(texturesOfFight(state)).toEqual([]);
    state.enemies[1].activity = 'chase';
    expect(texturesOfFight(state)).toEqual(ENEMY_FRAMES.map((frame) => `MONSTER ${frame}`));
  });

  test('what a wall hides is not baked for a frame', () => {
    render(scene('####### #>.#.B# #######'));
    expect(isCached('BOSS stand')).toBe(false);
    render(scene('####### #>...B# #######'));
    expect(isCached('BOSS stand')).toBe(true);
  });

  test('a colour variant is the base texture under a filter, also in the picture', () => {
    const [cool, base, warm] = [0, 0.5, 1].map((variant) => getTexture('CRATE', 0, variant).pixels);
    expect(warm.map((pixel) => pixel & 0xff00ff00)).toEqual(
      base.map((pixel) => pixel & 0xff00ff00),
    );
    expect(channel(cool, 0)).toBeLessThan(channel(base, 0));
    const red = (variant) => channel(picture([prop('CRATE', 3.5, 3.5, variant)]), 0);
    expect(red(1)).toBeGreaterThan(red(0));
  });

  test('a texture that is unknown or fails to bake is the fallback colour', async () => {
    const fallback = new Set([toPixel(FALLBACK_COLOUR)]);
    expect(new Set(getTexture('ANVIL').pixels)).toEqual(fallback);

    vi.resetModules();
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const models = await import('@/lib/games/raycaster/client/art/models/props');
    vi.spyOn(models.PROP_MODELS, 'VASE').mockImplementation(() => {
      throw new RangeError('Out of memory');
    });
    const fresh = await import('@/lib/games/raycaster/client/art/textures');
    expect(new Set(fresh.getTexture('VASE').pixels)).toEqual(fallback);
    expect(new Set(fresh.getTexture('CRATE').pixels).size).toBeGreaterThan(50);
  });

  test.each(Object.values(EnemyType))(
    '%s is never so wide that it is left out in sight',
    (type) => {
      const reaches = ENEMY_FRAMES.flatMap((frame) => viewsOf(`${type} ${frame}`)).map(
        ({ width, anchorX }) => Math.max(anchorX, width - anchorX) / VOXELS_PER_TILE,
      );
      expect(Math.max(...reaches)).toBeLessThanOrEqual(WIDEST);
    },
  );

  test.each(Object.values(EnemyType))(
    '%s looks different in every frame and from eight sides',
    (type) => {
      const sprites = [
        ...ENEMY_FRAMES.slice(1).map((frame) => getTexture(`${type} ${frame}`)),
        ...range(8).map((side) => getTexture(`${type} stand`, side)),
      ];
      expect(new Set(sprites.map(({ pixels }) => pixels.join())).size).toBe(19);
    },
  );
});

describe('props in the picture', () => {
  test.each([
    ['VASE', 0.44],
    ['CRATE', 0.42],
    ['BENCH', 0.42],
    ['SKELETON', 0.32],
    ['TABLE', 0.33],
    ['CHAIR', 0.47],
  ])('a %s stands on the floor and is about %d tiles high', (type, height) => {
    const { top, bottom } = outline([prop(type, 3.5, 3.5)]);
    expect(Math.abs(heightOf(top) - height)).toBeLessThan(0.07);
    expect(Math.abs(heightOf(bottom))).toBeLessThan(0.1);
  });

  test('a bottle stands on its table', () => {
    const { bottom, count } = outline([prop('WINE_BOTTLE', 3.5, 3.5)], [prop('TABLE', 3.5, 3.5)]);
    expect(heightOf(bottom)).toBeCloseTo(0.3, 1);
    expect(count).toBeGreaterThan(100);
  });

  test('a lamp hangs from the ceiling, and lights the floor below it but not through a wall', () => {
    const lamp = prop('CEILING_LIGHT', 3.5, 3.5);
    const lit = picture([lamp]);
    const glowing = new Set(
      getTexture('CEILING_LIGHT')
        .pixels.filter((pixel) => pixel >>> 24 === 0xfe)
        .map((pixel) => pixel | 0xff000000),
    );
    const heights = [...lit].flatMap((pixel, index) =>
      glowing.has(pixel) ? [heightOf(index / WIDTH)] : [],
    );
    expect(Math.min(...heights)).toBeGreaterThan(0.7);
    expect(Math.max(...heights)).toBeLessThan(1);

    const floor = (pixels) => channel(pixels.subarray(WIDTH * 140), 8);
    expect(floor(lit)).toBeGreaterThan(2 * floor(picture([])));
    const walled = '####### #..#..# #..#..# #>.#..# #..#..# #######';
    expect(outline([prop('CEILING_LIGHT', 4.5, 3.5)], [], walled).count).toBe(0);
  });

  test('twice as far is half as wide', () => {
    const width = (x) => outline([prop('CRATE', x, 3.5)]).width;
    expect(width(3.5) / width(5.5)).toBeCloseTo(2, 0);
  });

  test('the nearer prop covers the farther, in whatever order they are listed', () => {
    const [near, far] = [prop('CRATE', 3.5, 3.5), prop('VASE', 4.5, 3.5)];
    expect(picture([near, far]).join()).toBe(picture([far, near]).join());
    expect(outline([far], [near]).count).toBeLessThan(outline([far]).count / 4);
  });

  test('a corner cuts a prop off column by column', () => {
    const crate = [prop('CRATE', 4.5, 2.5)];
    const cornered = outline(crate, [], HALL.replace('#........# #>', '#.#......# #>'));
    expect(cornered.width).toBeGreaterThan(0);
    expect(cornered.width).toBeLessThan(outline(crate).width * 0.7);
  });
});

describe('scenery', () => {
  test('a door slides aside', () => {
    const world = scene('###### #>+..# ######');
    const hidden = [0, 0.5, 1].map((open) => {
      world.state.doors[0].open = open;
      return render(world).depths.filter((depth) => depth === 1).length;
    });
    expect(hidden[1] / hidden[0]).toBeCloseTo(0.5, 1);
    expect(hidden[2]).toBe(0);
  });

  test('the seven themes differ, and so do walls, pictures, features and locks', () => {
    const themes = range(7).map((level) => picture([], HALL, level));
    const walls = [...'#&%+GSX?'].map((sign) => picture([], `##### #>${sign}.# #####`));
    expect(new Set([...themes, ...walls].map((pixels) => pixels.join())).size).toBe(15);
    expect(themes.every((pixels) => pixels.every((pixel) => pixel >>> 24 === 255))).toBe(true);
  });

  test('the resolution falls on a slow machine, rises on a fast one, and then stays', () => {
    const settle = (nanosecondsPerPixel) => {
      const resolution = new Resolution();
      const heights = range(2000).map(() => {
        const { width, height } = resolution.sizeFor(1920, 1080);
        const drawMs = (width * height * nanosecondsPerPixel) / 1e6;
        resolution.report(drawMs, Math.max(16.7, drawMs + 4));
        return height;
      });
      return [...new Set(heights.slice(500))];
    };
    expect([settle(3), settle(30), settle(100)]).toEqual([[720], [360], [206]]);
  });
});
