// Fits what is stored to today's content tables. It works on plain JSON, before that is validated,
// and so serves every format. The same input gives the same result, so nothing needs writing back.
import * as z from 'zod';
import { AUGMENT_IDS } from '../content/augments';
import { COMPONENT_IDS, ITEM_IDS } from '../content/items';
import {
  EVER_AUGMENTS,
  EVER_ITEMS,
  EVER_MONSTERS,
  EVER_TRAITS,
  EVER_UNITS,
} from '../content/ledger';
import { CREATURE_IDS } from '../content/monsters';
import { TRAIT_IDS } from '../content/traits';
import { copiesIn } from '../rules/economy';
import { fullPool } from '../rules/pool';

const ITEM_REFUND_GOLD = 4;
const AUGMENT_REFUND_GOLD = 12;

function retiredOf(ever: readonly string[], current: readonly string[]) {
  const retired = new Set<unknown>(ever.filter((id) => !current.includes(id)));
  return (id: unknown) => retired.has(id);
}

const isRetiredKind = retiredOf([...Object.keys(EVER_UNITS), ...EVER_MONSTERS], CREATURE_IDS);
const isRetiredItem = retiredOf(EVER_ITEMS, ITEM_IDS);
const isRetiredAugment = retiredOf(EVER_AUGMENTS, AUGMENT_IDS);
const isRetiredTrait = retiredOf(EVER_TRAITS, TRAIT_IDS);

const ids = z.array(z.string());
const seatSchema = z.looseObject({
  gold: z.int(),
  units: z.array(z.looseObject({ kind: z.string(), stars: z.int(), items: ids })),
  items: ids,
  augments: ids,
  augmentOffer: ids,
  favourite: z.string(),
  person: z.looseObject({}).nullish(),
});
const gameSchema = z.looseObject({
  seats: z.array(seatSchema),
  pool: z.record(z.string(), z.unknown()),
  carousel: z.array(z.looseObject({ kind: z.string(), item: z.string() })),
  carouselQueue: z.array(z.int()),
});
const storedSchema = z.looseObject({ game: gameSchema });

/** Owners get gold for what they lose, and a new unit joins the pool with all its copies. */
export function fitGameToContent(stored: unknown): unknown {
  const { data } = storedSchema.safeParse(stored);
  if (!data) {
    return stored;
  }
  const { game } = data;
  const hasLostPrize = game.carousel.some(({ kind }) => isRetiredKind(kind));
  for (const seat of game.seats) {
    refund(seat);
    seat.favourite = isRetiredTrait(seat.favourite) ? (TRAIT_IDS[0] ?? '') : seat.favourite;
    if (seat.person && hasLostPrize) {
      seat.person.claim = null;
    }
  }
  game.carousel = game.carousel
    .filter(({ kind }) => !isRetiredKind(kind))
    .map((prize) =>
      isRetiredItem(prize.item) ? { ...prize, item: COMPONENT_IDS[0] ?? '' } : prize,
    );
  game.carouselQueue = game.carouselQueue.slice(0, game.carousel.length);
  const copies = Object.entries(game.pool).filter(([kind]) => !isRetiredKind(kind));
  game.pool = { ...fullPool(), ...Object.fromEntries(copies) };
  return withoutRetired(data);
}

function refund(seat: z.infer<typeof seatSchema>): void {
  for (const { kind, stars, items } of seat.units.filter((unit) => isRetiredKind(unit.kind))) {
    seat.gold += (EVER_UNITS[kind] ?? 0) * copiesIn(stars);
    seat.items.push(...items.splice(0));
  }
  const items = [...seat.items, ...seat.units.flatMap((unit) => unit.items)];
  const hasLostOffer = seat.augmentOffer.length > 0 && seat.augmentOffer.every(isRetiredAugment);
  const augments = seat.augments.filter(isRetiredAugment).length + Number(hasLostOffer);
  seat.gold +=
    items.filter(isRetiredItem).length * ITEM_REFUND_GOLD + augments * AUGMENT_REFUND_GOLD;
}

const IS_RETIRED_IN: Readonly<Record<string, (id: unknown) => boolean>> = {
  items: isRetiredItem,
  augments: isRetiredAugment,
  augmentOffer: isRetiredAugment,
};

/** Leaves retired content out of every shop, board, log and list in `value`. */
export function withoutRetired(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) {
    return key === 'shop'
      ? value.map((kind) => (isRetiredKind(kind) ? null : kind))
      : value
          .filter((each) => !(IS_RETIRED_IN[key] ?? namesRetired)(each))
          .map((each) => withoutRetired(each));
  }
  if (typeof value !== 'object' || value === null) {
    return value;
  }
  const kept = Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, withoutRetired(each, name)]),
  );
  // Its result stands, but it cannot be fought again for showing.
  const isAlteredFight = key === 'lastFight' && JSON.stringify(kept) !== JSON.stringify(value);
  return isAlteredFight ? { ...kept, rules: 0 } : kept;
}

function namesRetired(entry: unknown): boolean {
  const { kind, item, augment } = Object(entry);
  return isRetiredKind(kind) || isRetiredItem(item) || isRetiredAugment(augment);
}
