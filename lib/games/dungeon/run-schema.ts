import * as z from 'zod/mini';
import { SHOT_LOOKS } from './content/attacks';
import { BLUEPRINT_IDS } from './content/blueprints';
import { CLASS_IDS } from './content/classes';
import { DIFFICULTY_IDS } from './content/difficulties';
import { ELITE_IDS } from './content/elites';
import { MONSTER_IDS, MONSTERS, SOURCES } from './content/monsters';
import { PART_IDS } from './content/parts';
import { PERK_IDS } from './content/perks';
import { CURSE_IDS } from './content/shrines';
import { RARITIES, STAT_IDS } from './content/stats';
import { EFFECT_IDS, STACK_SIZE, SUPPLY_IDS } from './content/supplies';
import { GEAR_IDS, WEAPON_IDS } from './content/weapons';
import { BASE_CELLS, MAX_EXTENSIONS, MAX_HEALTH } from './rules/items/bag';
import { type Run, STANCES } from './rules/state';

const number = z.number();
const flag = z.boolean();
export const count = z.int().check(z.gte(0));
export const between = (lowest: number, highest: number) =>
  z.int().check(z.gte(lowest), z.lte(highest));
const rarity = between(0, RARITIES.length - 1);
export const point = { x: number, y: number };

export const classId = z.enum(CLASS_IDS);
export const elite = z._default(z.nullable(z.enum(ELITE_IDS)), null);
const source = z.enum(SOURCES);
const listOrNone = <Entry>(entry: z.ZodMiniType<Entry>) => z._default(z.array(entry), () => []);

const part = z.object({
  kind: z.literal('part'),
  id: z.enum(PART_IDS),
  rarity,
  properties: z.array(z.object({ stat: z.enum(STAT_IDS), value: number })),
});

const items = [
  part,
  z.object({ kind: z.literal('supply'), id: z.enum(SUPPLY_IDS), count: between(1, STACK_SIZE) }),
  z.object({
    kind: z.literal('weapon'),
    id: z.enum(WEAPON_IDS),
    rarity,
    parts: z.array(part),
    fired: count,
    isAssembled: z.optional(flag),
  }),
  z.object({ kind: z.literal('gear'), id: z.enum(GEAR_IDS), rarity }),
] as const;

const cells = z.array(z.nullable(z.discriminatedUnion('kind', items)));

export const loot = z.discriminatedUnion('kind', [
  ...items,
  z.object({ kind: z.literal('blueprint'), id: z.enum(BLUEPRINT_IDS) }),
  z.object({ kind: z.literal('extension') }),
  z.object({ kind: z.literal('key') }),
]);

export const profileSchema = z.object({
  souls: count,
  blueprints: z.array(z.enum(BLUEPRINT_IDS)),
  extensions: between(0, MAX_EXTENSIONS),
  classes: listOrNone(classId),
  classId: z._default(classId, 'ranger'),
});

export const motion = { ...point, speedX: number, speedY: number, rolling: count, rollWait: count };

// A save of format 1 may lack any field that has a default, here and in the profile and the floor.
const hero = z.object({
  ...motion,
  profile: profileSchema,
  classId: z._default(classId, 'ranger'),
  perks: listOrNone(z.enum(PERK_IDS)),
  extraPerks: z._default(count, 0),
  curses: listOrNone(z.enum(CURSE_IDS)),
  hasPrayed: z._default(flag, false),
  hasCheatedDeath: z._default(flag, false),
  skillAt: z._default(count, 0),
  hiddenUntil: z._default(count, 0),
  hurtBy: z._default(z.nullable(source), null),
  aim: number,
  health: between(0, MAX_HEALTH),
  digesting: number,
  bag: cells.check(z.minLength(BASE_CELLS)),
  hands: cells.check(z.length(2)),
  activeHand: between(0, 1),
  attackAt: count,
  reloadedAt: count,
  blockAt: count,
  safeUntil: count,
  slowUntil: count,
  effectsUntil: z.partialRecord(z.enum(EFFECT_IDS), count),
  kills: count,
  soulsFound: count,
  isAway: z._default(flag, false),
  revival: z._default(count, 0),
  ping: z._default(z.nullable(z.object({ ...point, madeAt: count })), null),
});

const spawn = { ...point, type: z.enum(MONSTER_IDS), elite };

const monster = z
  .object({
    ...spawn,
    id: count,
    isBrood: z.optional(flag),
    maxHealth: number,
    health: number,
    stance: z.enum(STANCES),
    stanceAt: count,
    attackAt: count,
    phase: count,
    turn: count,
    target: z._default(between(0, 1), 0),
    aim: number,
    pushX: number,
    pushY: number,
    burnUntil: count,
    slowUntil: count,
  })
  .check(z.refine(({ type, phase }) => phase < MONSTERS[type]?.phases.length));

const flight = { ...point, id: count, speedX: number, speedY: number, ticksLeft: z.int() };

const blow = z.object({
  hero: count,
  damage: number,
  isCrit: flag,
  knockback: number,
  burn: number,
  chill: number,
  leech: number,
  blast: number,
});

const floor = z.object({
  monsters: z.array(monster),
  heroBullets: z.array(
    z.object({
      ...flight,
      look: z.enum(WEAPON_IDS),
      blow,
      pierce: count,
      bounce: count,
      passed: z.array(count),
      isShard: z.optional(flag),
      hasSwerved: z.optional(flag),
      hasReturned: z.optional(flag),
    }),
  ),
  monsterBullets: z.array(
    z.object({ ...flight, look: z.enum(SHOT_LOOKS), damage: number, source: z.optional(source) }),
  ),
  hazards: z.array(
    z.object({
      ...point,
      radius: number,
      damage: number,
      markedAt: count,
      burstsAt: count,
      hurtsMonsters: flag,
      source: z.optional(source),
    }),
  ),
  drops: z.array(z.object({ ...point, id: count, loot, droppedAt: count })),
  souls: z.array(z.object({ ...point, value: count, freedAt: count })),
  chests: z.array(z.object({ ...point, id: count, isRich: flag, isOpen: flag })),
  breakables: z.array(z.object({ ...point, kind: z.enum(['pot', 'keg', 'crack']) })),
  offers: z.array(z.object({ id: count, loot, price: count, stock: count })),
  visitedRooms: z.array(count),
  siege: z._default(
    z.nullable(
      z.object({ room: count, wave: count, arrivals: z.array(z.object(spawn)), arrivesAt: count }),
    ),
    null,
  ),
  clearedRooms: listOrNone(count),
  isSecretOpen: z._default(flag, false),
  hasKey: flag,
});

export const runSchema: z.ZodMiniType<Run> = z.object({
  seed: z.int(),
  difficulty: z.enum(DIFFICULTY_IDS),
  depth: count,
  tick: count,
  nextId: count,
  random: z.array(z.int()).check(z.length(4)),
  status: z.enum(['playing', 'won', 'lost']),
  pvp: z._default(flag, false),
  heroes: z.array(hero).check(z.minLength(1)),
  floor,
  recordToBeat: z.optional(count),
});
