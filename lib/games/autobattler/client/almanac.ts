import type { Language } from '@/lib/platform/language';
import { foldName } from '@/lib/platform/typed-text';
import { AUGMENT_IDS, AUGMENTS, type AugmentId } from '../content/augments';
import { ITEM_IDS, ITEMS, type ItemId, isComponent } from '../content/items';
import { TRAIT_IDS, TRAITS, type TraitId } from '../content/traits';
import { UNIT_IDS, UNITS, UNITS_BY_COST, type UnitId } from '../content/units';
import { describeAbility, describeAugment, describePerk } from '../rules/describe';

export type Entry =
  | { readonly chapter: 'units'; readonly id: UnitId }
  | { readonly chapter: 'traits'; readonly id: TraitId }
  | { readonly chapter: 'items'; readonly id: ItemId }
  | { readonly chapter: 'augments'; readonly id: AugmentId };

export type Chapter = Entry['chapter'] | 'planner';

export const unitEntry = (id: UnitId): Entry => ({ chapter: 'units', id });
export const traitEntry = (id: TraitId): Entry => ({ chapter: 'traits', id });
export const itemEntry = (id: ItemId): Entry => ({ chapter: 'items', id });

export const ENTRIES: Readonly<Record<Entry['chapter'], readonly Entry[]>> = {
  units: UNITS_BY_COST.map(unitEntry),
  traits: TRAIT_IDS.map(traitEntry),
  items: ITEM_IDS.map(itemEntry),
  augments: AUGMENT_IDS.map((id) => ({ chapter: 'augments', id })),
};

/** The heading that an entry stands under. A unit's is its cost. */
export function groupOf({ chapter, id }: Entry) {
  switch (chapter) {
    case 'units':
      return UNITS[id].cost;
    case 'traits':
      return UNIT_IDS.some((kind) => UNITS[kind].traits[0] === id) ? 'origins' : 'roles';
    case 'items':
      return isComponent(id) ? 'components' : 'forged';
    case 'augments': {
      const { crest, boon } = AUGMENTS[id];
      return (crest && 'crests') ?? (boon ? 'combat' : 'economy');
    }
  }
}

/** Its name, and then all else that a search finds it by. */
export function textsOf({ chapter, id }: Entry, language: Language): [string, ...string[]] {
  switch (chapter) {
    case 'units': {
      const { name, traits, ability } = UNITS[id];
      const traitNames = traits.map((trait) => TRAITS[trait].name[language]);
      return [
        name[language],
        ...traitNames,
        ability.name[language],
        describeAbility(ability, language),
      ];
    }
    case 'traits':
      return [
        TRAITS[id].name[language],
        ...TRAITS[id].tiers.map((perk) => describePerk(perk, language)),
      ];
    case 'items': {
      const { name, perk, recipe } = ITEMS[id];
      return [
        name[language],
        describePerk(perk, language),
        ...recipe.map((part) => ITEMS[part].name[language]),
      ];
    }
    case 'augments':
      return [AUGMENTS[id].name[language], describeAugment(AUGMENTS[id], language)];
  }
}

/** Those with every word of the query, whatever the case, accents and apostrophes. */
export function search(entries: readonly Entry[], query: string, language: Language): Entry[] {
  const plain = (text: string) =>
    foldName(text)
      .normalize('NFD')
      .replace(/[\p{M}'’]/gu, '');
  const words = plain(query).split(' ');
  return entries.filter((entry) => {
    const text = plain(textsOf(entry, language).join(' '));
    return words.every((word) => text.includes(word));
  });
}
