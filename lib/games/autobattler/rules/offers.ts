import { min, range } from '@/lib/engine/math';
import { AUGMENT_IDS, AUGMENTS, type Gift } from '../content/augments';
import { AUGMENTS_ON_OFFER, COSTS, SEATS } from '../content/figures';
import { COMPONENT_IDS } from '../content/items';
import { UNITS } from '../content/units';
import { stageOf } from './calendar';
import { living } from './context';
import { gainXp } from './economy';
import type { Result } from './moves';
import { drawCopy, grantCopy } from './pool';
import type { Game, RulesContext, Seat } from './state';

export function offerAugments({ random }: RulesContext, seat: Seat): void {
  // A crest is only offered to someone who has a use for it.
  const traits = seat.units.flatMap(({ kind }) => UNITS[kind].traits);
  const useful = AUGMENT_IDS.filter((id) => {
    const { crest } = AUGMENTS[id];
    return !seat.augments.includes(id) && (!crest || traits.includes(crest));
  });
  seat.augmentOffer = random.shuffled(useful).slice(0, AUGMENTS_ON_OFFER);
}

export function pickAugment(context: RulesContext, seat: Seat, index: number): Result {
  const augment = seat.augmentOffer[index];
  if (!augment) {
    return 'not_on_offer';
  }
  seat.augmentOffer = [];
  seat.augments.push(augment);
  give(context, seat, AUGMENTS[augment].gift ?? {});
  return [{ type: 'augment', augment }];
}

function give(
  context: RulesContext,
  seat: Seat,
  { gold = 0, xp = 0, hp = 0, components = 0, units }: Gift,
): void {
  seat.gold += gold;
  seat.hp += hp;
  gainXp(seat, xp);
  seat.items.push(...range(components).map(() => context.random.pick(COMPONENT_IDS)));
  for (const kind of units ? range(units.count).map(() => drawCopy(context, units.cost)) : []) {
    if (kind) {
      grantCopy(context, seat, kind);
    }
  }
}

/** One prize more than there are seats, so that the last to pick still has a choice. */
export function openCarousel(context: RulesContext): void {
  const { game, random } = context;
  const highestCost = min(COSTS.length, stageOf(game.round) + 1);
  const items = random.shuffled(COMPONENT_IDS);
  game.carousel = range(SEATS + 1).flatMap((index) => {
    const kind = drawCopy(context, highestCost - (index % 3));
    return kind ? [{ kind, item: items[index] ?? random.pick(items) }] : [];
  });
  game.carouselQueue = random
    .shuffled(living(game))
    .sort((a, b) => a.hp - b.hp)
    .slice(0, game.carousel.length)
    .map(({ index }) => index);
}

export function closeCarousel(game: Game): void {
  game.carouselQueue = [];
  for (const { kind } of game.carousel.splice(0)) {
    game.pool[kind]++;
  }
}

export function pickPrize(context: RulesContext, seat: Seat, index: number): Result {
  const { game } = context;
  const prize = game.carousel[index];
  if (!prize || game.carouselQueue[0] !== seat.index) {
    return 'not_on_offer';
  }
  game.carousel.splice(index, 1);
  game.carouselQueue.shift();
  grantCopy(context, seat, prize.kind);
  seat.items.push(prize.item);

  if (game.carouselQueue.length === 0) {
    closeCarousel(game);
  }
  return [
    { type: 'prize', kind: prize.kind, amount: 1 },
    { type: 'loot', item: prize.item },
  ];
}
