import { ITEMS, type ItemId } from '../content/items';
import { CREATURES, type CreatureId } from '../content/monsters';
import type { Role } from '../content/traits';
import type { Effect } from '../content/vocabulary';
import { canCarry, forgedWith } from '../rules/roster';
import type { OwnedUnit } from '../rules/state';

const BY_ROLE: Readonly<Record<Role, readonly ItemId[]>> = {
  warden: ['bulwark', 'thornmail'],
  brute: ['giantheart', 'furnace'],
  blade: ['bloodfang', 'waraxe'],
  stalker: ['headsman', 'bloodfang'],
  hunter: ['repeater', 'headsman'],
  mage: ['archstaff', 'starglass'],
  mender: ['wellspring', 'lantern'],
  hexer: ['wellspring', 'stormharp'],
};

/** What makes an ability's effect stronger: on a unit in front, and on one behind. */
const BY_EFFECT: Partial<Record<Effect['kind'], readonly [ItemId, ItemId]>> = {
  strike: ['greatsword', 'greatsword'],
  magic: ['wardstone', 'grimoire'],
  burn: ['brimstone', 'brimstone'],
  heal: ['wardstone', 'archstaff'],
  shield: ['wardstone', 'grimoire'],
};
/** An ability that nothing makes stronger can still come more often. */
const FOR_MANA = 'tidespear';

/** Two forged items for the unit's role, and one for its ability. None for a monster. */
export function suggestedItems(kind: CreatureId): ItemId[] {
  const { traits, ability, body } = CREATURES[kind];
  const [, role] = traits;
  if (!role) {
    return [];
  }
  const forAbility = ability.steps
    .flatMap((step) => ('effects' in step ? step.effects : []))
    .flatMap((effect) => BY_EFFECT[effect.kind]?.[body.range === 1 ? 0 : 1] ?? [])
    .find((item) => !BY_ROLE[role].includes(item));
  return [...BY_ROLE[role], forAbility ?? FOR_MANA];
}

/** Whether giving the item to the unit makes a suggested one, or begins it. */
export function isSuggestedFor(unit: OwnedUnit, item: ItemId): boolean {
  const result = forgedWith(unit, item) ?? item;
  return (
    canCarry(unit, item) &&
    suggestedItems(unit.kind).some(
      (each) => each === result || ITEMS[each].recipe.some((part) => part === result),
    )
  );
}

export function hasComponentsOf(item: ItemId, owned: readonly ItemId[]): boolean {
  const { recipe } = ITEMS[item];
  const countIn = (list: readonly ItemId[], part: ItemId) =>
    list.filter((each) => each === part).length;
  return recipe.every((part) => countIn(owned, part) >= countIn(recipe, part));
}
