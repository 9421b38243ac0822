// Small fights in which the bot keeps to one weapon, to see what each is good for.
import { range, sum } from '@/lib/engine/math';
import { parseMap } from '@/lib/games/raycaster/content/parse-map';
import { Difficulty, type WeaponType } from '@/lib/games/raycaster/content/types';
import { WEAPONS } from '@/lib/games/raycaster/content/weapons';
import { commandOf, inputOf } from '@/lib/games/raycaster/rules/input';
import { STEPS_PER_SECOND } from '@/lib/games/raycaster/rules/state';
import { step } from '@/lib/games/raycaster/rules/step';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';
import { Bot } from './bot';

const SEEDS = 5;
const LIMIT_SECONDS = 40;
/** The seconds that it takes to make up for a box of ammunition, and for a point of health. */
const PRICES = { box: 2, health: 0.25 };
/** So much that every fight is played out. */
const HEALTH = 1000;

interface Duel {
  /** The rows inside the walls. */
  readonly rows: string;
  /** Otherwise they have their backs to the player. */
  readonly areAwake: boolean;
  /** Only this many, the nearest, have to die. The others should stay asleep. */
  readonly marked?: number;
}

export const DUELS: Record<string, Duel> = {
  'A guard, with two monsters in earshot': {
    rows: '>..z.## ####..# ####.mm',
    areAwake: false,
    marked: 1,
  },
  'Two unwary archers, far off': {
    rows: '................r >................ ................r',
    areAwake: false,
  },
  'Three archers, close by': { rows: '....r >...r ....r', areAwake: true },
  'A monster in a corridor': { rows: '>..m', areAwake: true },
  'Two warlocks across a hall': {
    rows: '..........w ........... >.......... ........... ..........w',
    areAwake: true,
  },
  'The Iron King': {
    rows: '........... ........... ........... .>.....B... ........... ........... ...........',
    areAwake: true,
  },
  'A warlock round the corner': { rows: '>..w..', areAwake: true },
  'Three knights in file': { rows: '>......kkk', areAwake: true },
  'A crowd of shooters': {
    rows: '........r.r ........wrw >........w. ........wrw ........r.r',
    areAwake: true,
  },
};

/** The mean cost in seconds: the time taken, and the price of the ammunition and the health spent. */
export function costOf(duel: Duel, weapon: WeaponType): number {
  return sum(range(SEEDS).map((seed) => play(duel, weapon, seed))) / SEEDS;
}

function play({ rows, areAwake, marked }: Duel, weapon: WeaponType, seed: number): number {
  const inner = rows.split(' ').map((row) => `#${row}#`);
  const wall = '#'.repeat(inner[0]?.length ?? 0);
  const map = parseMap([wall, ...inner, wall].join(' '));
  const { maxAmmo, perBox } = WEAPONS[weapon];
  const entryKit = {
    health: HEALTH,
    weapon,
    weapons: [weapon],
    ammo: { [weapon]: maxAmmo },
    score: 0,
  };
  const entry = { level: 0, variant: 0, difficulty: Difficulty.NORMAL, entryKit, seed };
  const world = new World(map, beginLevel(map, entry));
  const { state } = world;
  for (const enemy of state.enemies) {
    const rest = world.random.between(0.2, 0.9);
    Object.assign(
      enemy,
      areAwake ? { activity: 'chase', direction: Math.PI, rest } : { direction: 0 },
    );
  }

  const bot = new Bot(world, weapon);
  const isOver = () =>
    state.enemies.every(
      ({ activity }, index) =>
        activity === 'dead' || (activity === 'idle' && index >= (marked ?? Infinity)),
    );
  while (
    !isOver() &&
    state.outcome === 'playing' &&
    state.steps < LIMIT_SECONDS * STEPS_PER_SECOND
  ) {
    step(world, commandOf(inputOf(bot.decide())));
  }
  const boxes = perBox && state.shots / perBox;
  return (
    state.steps / STEPS_PER_SECOND +
    PRICES.box * boxes +
    PRICES.health * (HEALTH - state.player.health)
  );
}
