// A snapshot is what the guest is told of a run, shaped so that little changes from one to the next.
import * as z from 'zod/mini';
import { SHOT_LOOKS } from '../content/attacks';
import { MONSTERS } from '../content/monsters';
import { WEAPON_IDS } from '../content/weapons';
import { distance } from '../rules/geometry';
import type { Hazard, HeroBullet, Monster, MonsterBullet, Point, Run } from '../rules/state';
import { ticks } from '../rules/time';
import { count, runSchema } from '../run-schema';
import { type Tally, tallySchema } from './accounts';
import { GUEST } from './coop-save';
import { rounded } from './patch';

/** Monsters are many, so they travel as rows of these. */
const MONSTER_COLUMNS = [
  'id',
  'type',
  'elite',
  'x',
  'y',
  'aim',
  'health',
  'maxHealth',
  'stance',
  'stanceAt',
  'phase',
  'turn',
  'burnUntil',
  'slowUntil',
] as const satisfies (keyof Monster)[];
/** So are the circles of a boss's blast. */
const HAZARD_COLUMNS = [
  'x',
  'y',
  'radius',
  'damage',
  'markedAt',
  'burstsAt',
] as const satisfies (keyof Hazard)[];
/** Ids from here on are the guest's own guesses. */
export const FIRST_GUESSED_ID = 2 ** 30;
/** A flight stays in the snapshot this long after its end, for the guest who is still watching it. */
const LINGER_TICKS = ticks(0.25);

/**
 * The heroes' shots are only for show on the guest's screen, and a build can fire hundreds a second.
 * So no more than this many new flights are told per tick, and a burst may save up for some.
 */
const SHOW_FLIGHTS = { perTick: 0.5, saved: 14 };

/** In tiles, and beyond the edge of any usual screen. Monsters and pots further off are left out. */
export const SIGHT = 22;

const number = z.number();
/** First tick, last tick or 0, and place and speed at the first. */
const course = [count, count, number, number, number, number] as const;
const flightSchema = z.union([
  z.tuple([...course, z.enum(SHOT_LOOKS)]),
  z.tuple([...course, z.enum(WEAPON_IDS), z.boolean(), number, number]),
]);

/** A shot's straight way, told once. A hero's also has its crit, burn and chill, for its colour. */
export type Flight = z.infer<typeof flightSchema>;

type Bullet = HeroBullet | MonsterBullet;

/** Takes the snapshots of one run. */
export class SnapshotTaker {
  private readonly keys = new WeakMap<object, number>();
  private keyCount = 0;
  private flying = new Map<Bullet, Flight>();
  private landed: Flight[] = [];
  private allowance = SHOW_FLIGHTS.saved;
  private readonly untold = new WeakSet<Bullet>();

  /** Call after every tick. The guest's own shots are left out, since the guest predicts them. */
  watch({ tick, floor }: Run): void {
    const flying = new Map<Bullet, Flight>();
    const hostBullets = floor.heroBullets.filter(
      ({ blow, isShard }) => blow.hero !== GUEST || isShard,
    );
    this.allowance = Math.min(SHOW_FLIGHTS.saved, this.allowance + SHOW_FLIGHTS.perTick);
    for (const bullet of [...hostBullets, ...floor.monsterBullets]) {
      const known = this.flying.get(bullet);
      const isOnCourse = known?.[4] === bullet.speedX && known[5] === bullet.speedY;
      if (isOnCourse || this.mayTell(bullet)) {
        flying.set(bullet, isOnCourse ? known : flightOf(bullet, tick));
      }
    }
    for (const [bullet, flight] of this.flying) {
      if (flying.get(bullet) !== flight) {
        flight[1] = tick - 1;
        this.landed.push(flight);
      }
    }
    this.flying = flying;
    this.landed = this.landed.filter(([, lastTick]) => tick - lastTick < LINGER_TICKS);
  }

  take({ seed, difficulty, depth, status, pvp, heroes, floor }: Run, total: Tally): unknown {
    const { chests, offers, visitedRooms, hasKey, siege, clearedRooms, isSecretOpen } = floor;
    const isInSight = (thing: Point) => distance(thing, heroes[GUEST] ?? thing) <= SIGHT;
    const monsters = floor.monsters.filter(
      (monster) => isInSight(monster) || MONSTERS[monster.type].trait === 'boss',
    );
    return rounded({
      run: { seed, difficulty, depth, status, pvp, heroes },
      floor: { chests, offers, visitedRooms, hasKey, siege, clearedRooms, isSecretOpen },
      monsters: this.keyed(monsters, (monster) => MONSTER_COLUMNS.map((column) => monster[column])),
      hazards: this.keyed(floor.hazards, (hazard) =>
        HAZARD_COLUMNS.map((column) => hazard[column]),
      ),
      drops: this.keyed(floor.drops),
      souls: this.keyed(floor.souls),
      breakables: this.keyed(floor.breakables.filter(isInSight)),
      flights: this.keyed([...this.flying.values(), ...this.landed]),
      total,
    });
  }

  /** A shot that was left out stays so, or it would appear in mid-air. */
  private mayTell(bullet: Bullet): boolean {
    if (!('blow' in bullet)) {
      return true;
    }
    if (this.allowance < 1 || this.untold.has(bullet)) {
      this.untold.add(bullet);
      return false;
    }
    this.allowance--;
    return true;
  }

  /** Under keys that last, so that one thing's going does not shift the others. */
  private keyed<Thing extends object>(
    things: readonly Thing[],
    pack = (thing: Thing): unknown => thing,
  ) {
    return Object.fromEntries(
      things.map((thing) => {
        const key = this.keys.get(thing) ?? this.keyCount++;
        this.keys.set(thing, key);
        return [key, pack(thing)];
      }),
    );
  }
}

function flightOf(bullet: Bullet, tick: number): Flight {
  const way = [tick, 0, bullet.x, bullet.y, bullet.speedX, bullet.speedY] as const;
  return 'blow' in bullet
    ? [...way, bullet.look, bullet.blow.isCrit, bullet.blow.burn, bullet.blow.chill]
    : [...way, bullet.look];
}

function listOf<Thing>(thing: z.ZodMiniType<Thing>) {
  return z.pipe(
    z.record(z.string(), thing),
    z.transform((things) => Object.values(things)),
  );
}

const snapshotSchema = z.object({
  run: z.looseObject({}),
  floor: z.looseObject({}),
  monsters: listOf(z.array(z.unknown())),
  hazards: listOf(z.array(z.unknown())),
  drops: listOf(z.unknown()),
  souls: listOf(z.unknown()),
  breakables: listOf(z.unknown()),
  flights: listOf(flightSchema),
  total: tallySchema,
});

/** A snapshot that has been checked. Its run has no bullets. */
export interface ParsedSnapshot {
  readonly run: Run;
  readonly flights: readonly Flight[];
  readonly total: Tally;
}

function unpacked(
  row: readonly unknown[],
  columns: readonly string[],
  thing: Record<string, unknown>,
) {
  for (const [index, column] of columns.entries()) {
    thing[column] = row[index];
  }
  return thing;
}

export function parseSnapshot(snapshot: unknown, tick: number): ParsedSnapshot | undefined {
  const parsed = snapshotSchema.safeParse(snapshot).data;
  if (!parsed) {
    return undefined;
  }
  const { run: head, floor, flights, total, monsters: rows, ...lists } = parsed;
  // Only the host's rules need the fields that no row has.
  const monsters = rows.map((row) =>
    unpacked(row, MONSTER_COLUMNS, { attackAt: 0, pushX: 0, pushY: 0 }),
  );
  const hazards = lists.hazards.map((row) =>
    unpacked(row, HAZARD_COLUMNS, { hurtsMonsters: false }),
  );
  const run = runSchema.safeParse({
    ...head,
    tick,
    nextId: FIRST_GUESSED_ID,
    random: [1, 2, 3, 4],
    floor: { ...floor, ...lists, monsters, hazards, heroBullets: [], monsterBullets: [] },
  }).data;
  return run?.heroes.length === 2 ? { run, flights, total } : undefined;
}
