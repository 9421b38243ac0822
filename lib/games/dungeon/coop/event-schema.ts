import * as z from 'zod/mini';
import type { Move } from '../content/attacks';
import { MONSTER_IDS } from '../content/monsters';
import { PERK_IDS } from '../content/perks';
import { CURSE_IDS, SHRINE_IDS } from '../content/shrines';
import { SUPPLY_IDS } from '../content/supplies';
import { WEAPON_IDS } from '../content/weapons';
import type { GameEvent } from '../rules/events';
import { REFUSALS } from '../rules/refusal';
import { between, classId, count, elite, loot, point } from '../run-schema';

const aim = z.number();
/** In tiles. A picture of this size is drawn. */
const size = z.number().check(z.gte(0), z.lte(99));
const ofHero = { ...point, hero: between(0, 1) };
const ofMonster = { ...point, id: count, monster: z.enum(MONSTER_IDS) };

export const eventSchema: z.ZodMiniType<GameEvent> = z.discriminatedUnion('type', [
  z.object({
    ...ofHero,
    type: z.literal('attacked'),
    weapon: z.enum(WEAPON_IDS),
    aim,
    range: size,
  }),
  z.object({ ...ofHero, type: z.enum(['hurt', 'healed', 'soulTaken']), amount: count }),
  z.object({ ...ofHero, type: z.enum(['pickedUp', 'bought', 'crafted', 'received']), loot }),
  z.object({ ...ofHero, type: z.literal('used'), supply: z.enum(SUPPLY_IDS) }),
  z.object({ ...ofHero, type: z.literal('refused'), refusal: z.enum(REFUSALS) }),
  z.object({ ...ofHero, type: z.enum(['rolled', 'reloading', 'reloaded', 'swapped', 'died']) }),
  z.object({ ...ofHero, type: z.enum(['arranged', 'fitted', 'sold']) }),
  z.object({ ...ofHero, type: z.enum(['joined', 'left', 'revived', 'pinged', 'beckoned']) }),
  z.object({ ...ofMonster, type: z.literal('hit'), amount: count, isCrit: z.boolean(), aim }),
  z.object({ ...ofMonster, type: z.literal('struck'), move: z.custom<Move>(Boolean), aim }),
  z.object({
    ...ofMonster,
    type: z.enum(['noticed', 'announced', 'enraged', 'appeared', 'mended']),
  }),
  z.object({ ...ofMonster, type: z.literal('killed'), elite }),
  z.object({ ...ofHero, type: z.enum(['usedSkill', 'became', 'unlocked']), classId }),
  z.object({ ...ofHero, type: z.literal('chosePerk'), perk: z.enum(PERK_IDS) }),
  z.object({ ...ofHero, type: z.literal('prayed'), shrine: z.enum(SHRINE_IDS) }),
  z.object({ ...ofHero, type: z.literal('cursed'), curse: z.enum(CURSE_IDS) }),
  z.object({ ...ofHero, type: z.enum(['uncursed', 'cheatedDeath', 'pulledIn']) }),
  z.object({ ...point, type: z.literal('arced'), to: z.object(point) }),
  z.object({ ...point, type: z.enum(['sealed', 'cleared', 'discovered']) }),
  z.object({ ...point, type: z.literal('burst'), radius: size }),
  z.object({ ...point, type: z.enum(['sparked', 'blocked', 'broke', 'opened', 'entered']) }),
  z.object({ ...point, type: z.enum(['descended', 'won', 'lost', 'pvpOn', 'pvpOff']) }),
]);
