import * as z from 'zod/mini';
import { atan2, TURN } from '@/lib/engine/angles';
import { clamp, hypot, round } from '@/lib/engine/math';
import type { Command as Numbers, Simulation } from '@/lib/engine/simulation';
import { PERK_IDS } from './content/perks';
import { GUN_SOCKETS, MELEE_SOCKETS } from './content/weapons';
import type { Command } from './rules/commands';
import { dailyOutcome } from './rules/daily/outcome';
import { type DailyRun, orderDaily, startDaily, stepDaily } from './rules/daily/run';
import type { DailySetup } from './rules/daily/setup';
import { ahead } from './rules/geometry';
import { AIM_STEPS, ALL_BUTTONS, type HeroInput, MOVE_STEPS, quantise } from './rules/input';
import { RULES_VERSION, type Run } from './rules/state';
import { TICKS_PER_SECOND } from './rules/time';
import { openWorld } from './rules/world';
import { between, count } from './run-schema';

/** A walk is logged as one of these directions and paces, which packs far better than two tilts. */
const HEADINGS = 32;
const PACES = 4;

const cell = between(-1, 255);
const place = z.strictObject({ area: z.enum(['bag', 'hands']), index: cell });

/** The daily has no camp, no merchant, no blueprints and no partner, and so none of their commands. */
const orderSchema: z.ZodMiniType<Command> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['pickUp', 'equip', 'open']), id: count }),
  z.strictObject({ type: z.literal('move'), from: place, to: place }),
  z.strictObject({ type: z.literal('fit'), cell, weapon: place }),
  z.strictObject({
    type: z.literal('unfit'),
    weapon: place,
    socket: z.enum([...GUN_SOCKETS, ...MELEE_SOCKETS]),
    cell,
  }),
  z.strictObject({ type: z.literal('discard'), place }),
  z.strictObject({ type: z.enum(['use', 'assemble']), cell }),
  z.strictObject({ type: z.literal('choosePerk'), perk: z.enum(PERK_IDS) }),
  z.strictObject({ type: z.enum(['descend', 'pray']) }),
]);

interface Checkpoint extends Pick<DailyRun, 'earned'> {
  readonly run: Run;
}

export function numbersOf({ moveX, moveY, aim, buttons }: HeroInput): Numbers {
  const heading = round((atan2(moveY, moveX) / TURN) * HEADINGS) & (HEADINGS - 1);
  const tilt = hypot(moveX, moveY) / MOVE_STEPS;
  return [heading, tilt > 0 ? clamp(round(tilt * PACES), 1, PACES) : 0, aim, buttons];
}

function inputOf([heading = 0, pace = 0, aim = 0, buttons = 0]: Numbers): HeroInput {
  const { x, y } = ahead({ x: 0, y: 0 }, (heading / HEADINGS) * TURN, pace / PACES);
  return { ...quantise(x, y, 0, buttons), aim };
}

/** The daily, as the browser, the server and a replay run it. */
export const simulation = {
  rulesVersion: RULES_VERSION,
  stepsPerSecond: TICKS_PER_SECOND,
  ranges: [
    [0, HEADINGS - 1],
    [0, PACES],
    [0, AIM_STEPS - 1],
    [0, ALL_BUTTONS],
  ],
  start: startDaily,
  step(daily, numbers) {
    // Where nobody shows the run, its events would pile up.
    daily.world.events.length = 0;
    stepDaily(daily, inputOf(numbers));
  },
  parseOrder: (value) => orderSchema.safeParse(value).data,
  order: (daily, command) => orderDaily(daily, command) === null,
  isOver: ({ world }) => world.run.status !== 'playing',
  outcome: dailyOutcome,
  save: ({ world, earned }): Checkpoint => JSON.parse(JSON.stringify({ run: world.run, earned })),
  restore(setup, checkpoint) {
    const { run, ...tally } = structuredClone(checkpoint as Checkpoint);
    return { setup, world: openWorld(run), ...tally };
  },
} satisfies Simulation<DailySetup, DailyRun, Command>;
