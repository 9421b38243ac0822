import { AUGMENTS, type AugmentId } from '../../content/augments';
import { stageOf } from '../calendar';
import { starsWithOneMore } from '../roster';
import { isOnBoard } from '../spots';
import type { RulesContext, Seat } from '../state';
import { countTraits, tierAt } from '../synergies';
import { bestIndex, fitOf, strengthOf } from './judgement';
import { SKILLS } from './temperaments';

/** After this stage, gold has too few rounds left to pay off. */
const LAST_INVESTING_STAGE = 2;

export function choosePrize(context: RulesContext, seat: Seat): number {
  const counts = countTraits(seat.units.filter(isOnBoard), seat.augments);
  return choose(
    context,
    seat,
    context.game.carousel,
    ({ kind }) => strengthOf(kind, starsWithOneMore(seat, kind)) + fitOf(seat, kind, counts),
  );
}

export function chooseAugment(context: RulesContext, seat: Seat): number {
  const counts = countTraits(seat.units.filter(isOnBoard), seat.augments);
  const isEarly = stageOf(context.game.round) <= LAST_INVESTING_STAGE;

  function worthOf(id: AugmentId): number {
    const { crest, boon, rules } = AUGMENTS[id];
    if (crest) {
      return tierAt(counts[crest] + 1) > tierAt(counts[crest]) ? counts[crest] : 0;
    }
    if (boon || rules?.boardSlots) {
      return 3;
    }
    return isEarly ? 3 : 1;
  }
  return choose(context, seat, seat.augmentOffer, worthOf);
}

function choose<T>(
  { random }: RulesContext,
  seat: Seat,
  offer: readonly T[],
  worthOf: (choice: T) => number,
): number {
  return random.chance(SKILLS[seat.skill].carelessness)
    ? random.int(0, offer.length - 1)
    : bestIndex(offer, worthOf);
}
