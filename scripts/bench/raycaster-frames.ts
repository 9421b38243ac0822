// Runs in the browser: the benchmark bundles it, and calls it on an empty page.
import { range } from '@/lib/engine/math';
import { THEME_ART } from '@/lib/games/raycaster/client/art/walls/themes';
import { collectBillboards } from '@/lib/games/raycaster/client/render/billboards';
import { Frame } from '@/lib/games/raycaster/client/render/frame';
import { Lighting } from '@/lib/games/raycaster/client/render/lighting';
import { Renderer } from '@/lib/games/raycaster/client/render/renderer';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { parseMap } from '@/lib/games/raycaster/content/parse-map';
import { Difficulty, type GameMap } from '@/lib/games/raycaster/content/types';
import { furnish } from '@/lib/games/raycaster/rules/furnish';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { step } from '@/lib/games/raycaster/rules/step';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';
import { Bot } from '../raycaster/bot';

/** One open hall, so that no wall hides a sprite. */
const HALL = `
  ####%#&#%####
  #.....w..a..%
  #...r...z...#
  #..$..h.f.m.%
  #..z....d...#
  #>...m...r..+
  #..a...w..z.#
  #...d.f..h..%
  #.....z.F.m.#
  #......$....%
  ####%#&#%####
`;

const VIEWING = { ahead: 1, turned: 0, isCalm: false, showsWeapon: true };
const ENTRY = {
  level: 6,
  variant: 0,
  difficulty: Difficulty.EASY,
  entryKit: startingKit(6, Difficulty.EASY),
};
const WARM_UP_ROUNDS = 20;
const ROUNDS = 60;
/** Calls per timing. Both take about as long, and far longer than the clock's step of 0.1 ms. */
const BATCHES = { fill: 15, frame: 3 };

function stage(map: GameMap) {
  const world = new World(map, beginLevel(map, ENTRY));
  return { world, renderer: new Renderer(world) };
}

function plainFill(pixels: Uint32Array, width: number, height: number): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      pixels[y * width + x] = 0xff000000 | ((y & 255) << 8) | (x & 255);
    }
  }
}

function millisecondsPerCall(calls: number, work: () => void): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) {
    work();
  }
  return (performance.now() - start) / calls;
}

/** Times lit frames and plain fills of the same buffer in turn. */
export function compare(width: number, height: number) {
  const { world, renderer } = stage(furnish(parseMap(HALL), 1));
  const frame = new Frame(width, height);
  const plain = new Uint32Array(frame.pixels.buffer);
  for (const _ of range(30)) {
    renderer.follow(false);
  }
  const rounds = range(WARM_UP_ROUNDS + ROUNDS).map(() => ({
    fill: millisecondsPerCall(BATCHES.fill, () => plainFill(plain, width, height)),
    frame: millisecondsPerCall(BATCHES.frame, () => renderer.draw(frame, VIEWING)),
  }));
  const camera = { ...world.state.player, aheadX: 1, aheadY: 0, flash: 0 };
  const boards = collectBillboards(world, new Lighting(world.map, THEME_ART.throne), frame, camera);
  const sprites = boards.filter(
    ({ x, depth }) => depth < (frame.depths[Math.floor(x)] ?? 0),
  ).length;
  return { rounds: rounds.slice(WARM_UP_ROUNDS), sprites };
}

const smallFrame = new Frame(320, 180);
let running: (ReturnType<typeof stage> & { bot: Bot }) | undefined;

/** The bot plays the last level over and over, with one frame drawn per step. */
export function play(frames: number): void {
  for (let count = 0; count < frames; count++) {
    if (running?.world.state.outcome !== 'playing') {
      const next = stage(mapOf(ENTRY));
      running = { ...next, bot: new Bot(next.world) };
    }
    step(running.world, running.bot.decide());
    running.renderer.follow(false);
    running.renderer.draw(smallFrame, VIEWING);
  }
}
