import { AUGMENTS, type AugmentId } from '../content/augments';
import { CREATURES, type CreatureId } from '../content/monsters';
import { TIER_SIZES, TRAIT_IDS, type TraitId } from '../content/traits';

export type TraitCounts = Record<TraitId, number>;

export interface Synergy {
  readonly trait: TraitId;
  readonly count: number;
  /** 0 while too few units share the trait. */
  readonly tier: number;
}

const NO_TRAITS = Object.fromEntries(TRAIT_IDS.map((trait) => [trait, 0])) as TraitCounts;

/** Copies of a unit count once. */
export function countTraits(
  units: readonly { readonly kind: CreatureId }[],
  augments: readonly AugmentId[],
): TraitCounts {
  const counts = { ...NO_TRAITS };
  const seen: CreatureId[] = [];
  for (const { kind } of units) {
    if (!seen.includes(kind)) {
      seen.push(kind);
      for (const trait of CREATURES[kind].traits) {
        counts[trait]++;
      }
    }
  }
  for (const augment of augments) {
    const { crest } = AUGMENTS[augment];
    if (crest) {
      counts[crest]++;
    }
  }
  return counts;
}

export function tierAt(count: number): number {
  return TIER_SIZES.findLastIndex((size) => count >= size) + 1;
}

/** Every trait on the board, the strongest first. */
export function synergiesOf(
  units: readonly { readonly kind: CreatureId }[],
  augments: readonly AugmentId[],
): Synergy[] {
  const counts = countTraits(units, augments);
  return TRAIT_IDS.filter((trait) => counts[trait] > 0)
    .map((trait) => ({ trait, count: counts[trait], tier: tierAt(counts[trait]) }))
    .sort((a, b) => b.count - a.count);
}
