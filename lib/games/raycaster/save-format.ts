import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { ELEMENTS, MISSILE_TYPES } from './content/attacks';
import { LEVEL_COUNT, VARIANT_COUNT } from './content/campaign';
import { ENEMIES } from './content/enemies';
import { Difficulty, EnemyType, ItemType, WeaponType } from './content/types';
import { ACTIVITIES, type LevelState, RULES_VERSION } from './rules/state';

export const SAVE_VERSION = 2;
/** Follows the play by itself, so that a closed tab loses nothing. */
export const CURRENT_SLOT = 'current';

/** Leaves out the saves that were set aside, whose names go on after another dot. */
export const OWN_SLOTS = /^(current|quick|(auto|named)\.[\w-]+)$/;

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8.64e15;
const MAX_THINGS = 200;
const MAX_SIDE = 64;

/** Where a game comes from. Every save of it says the same, from "New game" to the ending. */
export interface Origin {
  /** Tells one game's saves from another's. A save may lack it. */
  readonly runId?: string;
  /** It began with a file, an old save, or a level that only those had reached. */
  readonly isImported?: boolean;
}

export interface SavedGame extends Origin {
  /** Empty in the slots that the game names itself. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly state: LevelState;
}

const between = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));
const indexBelow = (count: number) => z.int().check(z.gte(0), z.lt(count));
const few = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.array(schema).check(z.maxLength(MAX_THINGS));

const MAX_AMOUNT = 1e9;
/** Play raises amounts, so one that was read at the limit must still be readable afterwards. */
export const amountField = z.pipe(
  between(0, 2 * MAX_AMOUNT),
  z.transform((amount) => Math.min(amount, MAX_AMOUNT)),
);
export const levelField = indexBelow(LEVEL_COUNT);
export const timeField = between(0, END_OF_TIME);

const place = { x: between(0, MAX_SIDE), y: between(0, MAX_SIDE) };
const body = { ...place, direction: between(-10, 10) };
const kit = {
  health: amountField,
  weapon: z.enum(WeaponType),
  weapons: few(z.enum(WeaponType)),
  ammo: z.partialRecord(z.enum(WeaponType), amountField),
  score: amountField,
};

// Format 1 lacks the fields that have a default.
const orZero = (schema: z.ZodMiniType<number, number>) => z._default(schema, 0);
const orNull = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z._default(z.nullable(schema), null);
const orNone = <Schema extends z.ZodMiniType>(schema: Schema) => z._default(few(schema), () => []);
const enemyIndex = orNull(indexBelow(MAX_THINGS));
const push = orZero(between(-10, 10));

export const savedGameSchema = z.object({
  name: z.string(),
  savedAt: timeField,
  runId: z.optional(z.string().check(z.maxLength(32))),
  isImported: z.optional(z.boolean()),
  state: z.object({
    level: levelField,
    variant: indexBelow(VARIANT_COUNT),
    difficulty: z.enum(Difficulty),
    entryKit: z.object(kit),
    player: z.object({
      ...kit,
      ...body,
      keys: few(z.literal([ItemType.GOLD_KEY, ItemType.SILVER_KEY])),
      cooldown: between(-1, 100),
      spin: orZero(between(0, 100)),
    }),
    enemies: few(
      z
        .object({
          ...body,
          type: z.enum(EnemyType),
          health: amountField,
          activity: z.enum(ACTIVITIES),
          seconds: amountField,
          rest: amountField,
          phase: orZero(indexBelow(MAX_THINGS)),
          attack: orZero(indexBelow(MAX_THINGS)),
          pushX: push,
          pushY: push,
          foe: enemyIndex,
          master: enemyIndex,
        })
        .check(z.refine(({ type, phase }) => phase < (ENEMIES[type]?.phases.length ?? 0))),
    ),
    doors: few(z.object({ ...place, open: between(0, 1), hold: amountField })),
    items: few(
      z.object({ ...place, type: z.enum(ItemType), weaponType: z.optional(z.enum(WeaponType)) }),
    ),
    missiles: few(
      z.object({ ...body, type: z.enum(MISSILE_TYPES), damage: amountField, owner: enemyIndex }),
    ),
    barrels: orNone(z.object({ ...place, fuse: z.nullable(amountField) })),
    marks: orNone(
      z.object({
        ...place,
        radius: between(0, MAX_SIDE),
        element: z.enum(ELEMENTS),
        damage: amountField,
        warning: between(0.01, 10),
        fuse: between(0, 10),
      }),
    ),
    thrown: orNone(indexBelow(MAX_THINGS)),
    alarmStep: orNull(z.pipe(z.int(), amountField)),
    explored: z.array(indexBelow(2)).check(z.maxLength(MAX_SIDE ** 2)),
    steps: z.pipe(z.int(), amountField),
    shots: amountField,
    hits: amountField,
    outcome: z.enum(['playing', 'won', 'dead']),
    // A stream of zeros would never give another number.
    random: z.array(z.int32()).check(
      z.length(4),
      z.refine((words) => words.some(Boolean)),
    ),
  }),
});

export function saveFormat(slot: string): SaveFormat<SavedGame> {
  return {
    game: 'raycaster',
    slot,
    version: SAVE_VERSION,
    parse: (save) => savedGameSchema.safeParse(save).data,
    rulesVersion: RULES_VERSION,
    adapt: withLevelToRestart,
    merge: (_base, mine) => mine,
    runOf: ({ name, state }) => ({ name, state }),
  };
}

/** A state without an automap fits no map, so its level starts over when it is resumed. */
export function withLevelToRestart(save: SavedGame): SavedGame {
  const { state } = save;
  return state.outcome === 'playing' ? { ...save, state: { ...state, explored: [] } } : save;
}

export function isUnfinished({ state }: Pick<SavedGame, 'state'>): boolean {
  return state.outcome !== 'won' || state.level < LEVEL_COUNT - 1;
}
