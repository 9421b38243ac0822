import * as z from 'zod';
import { AUGMENT_IDS } from './content/augments';
import { MAX_ITEMS_PER_UNIT, MAX_STARS } from './content/figures';
import { COMPONENT_IDS, ITEM_IDS } from './content/items';
import { MODE_IDS } from './content/modes';
import { CREATURE_IDS } from './content/monsters';
import { TRAIT_IDS } from './content/traits';
import { UNIT_IDS } from './content/units';
import { COLUMNS, ROWS } from './rules/spots';
import { DIFFICULTIES, OUTCOMES } from './rules/state';

// The parts that the API's answers and the stored game have in common.

export const unitField = z.enum(UNIT_IDS).meta({ id: 'AutobattlerUnitKind' });
export const itemField = z.enum(ITEM_IDS).meta({ id: 'AutobattlerItemId' });
export const componentField = z.enum(COMPONENT_IDS);
export const augmentField = z.enum(AUGMENT_IDS).meta({ id: 'AutobattlerAugmentId' });
export const traitField = z.enum(TRAIT_IDS);
export const difficultyField = z.enum(DIFFICULTIES);
export const modeField = z.enum(MODE_IDS);
export const starsField = z.int().min(1).max(MAX_STARS);
export const carriedField = z.array(itemField).max(MAX_ITEMS_PER_UNIT);

export const hexFields = {
  x: z
    .int()
    .min(0)
    .max(COLUMNS - 1),
  y: z
    .int()
    .min(0)
    .max(ROWS - 1)
    .describe('0 is the front row'),
};

export const fieldedSchema = z
  .object({
    kind: z.enum(CREATURE_IDS),
    stars: starsField,
    items: carriedField.readonly(),
    ...hexFields,
  })
  .meta({ id: 'AutobattlerFielded' });

export const boardField = z.array(fieldedSchema).readonly();

export const lineupSchema = z.object({
  units: boardField,
  augments: z.array(augmentField).readonly(),
});

export const fightSchema = z.object({
  rules: z.int().describe('The version of the rules that decided it'),
  round: z.int(),
  seed: z.int().describe('With the lineups, this reproduces the fight'),
  lineups: z.tuple([lineupSchema, lineupSchema]).readonly().describe("The player's first"),
  turned: z.boolean().describe('It was simulated with the lineups the other way round'),
  rival: z.int().nullable().describe("The opponent's seat; null for monsters"),
  ghost: z.boolean(),
  outcome: z.enum(OUTCOMES),
  ticks: z.int().describe('Its length in tenths of a second'),
  damage: z.int().describe('The life that the loser lost; after a draw, the player'),
  loot: z.object({ gold: z.int(), items: z.array(componentField).readonly() }),
});

export const autoplayedField = z
  .boolean()
  .describe(
    'Autoplay has played a round, or a stand-in more than three, so the game counts for no figure or achievement',
  );

export const cutShortField = z
  .boolean()
  .describe(
    'The game was ended, or abandoned, before this placement was played out, so it counts for none either',
  );

/** What lists of games show of one. */
export const summarySchema = z.object({
  round: z.int(),
  hp: z.int(),
  level: z.int(),
  board: boardField,
  autoplayed: autoplayedField.default(false),
  cut_short: cutShortField.default(false),
  mode: modeField.default('full'),
  ranked: z.boolean().default(false),
  people: z.int().default(1).describe('The number of seats that were not bots’ from the start'),
});
