import { useTranslations } from 'next-intl';
import { RARITY_COLOURS } from '@/lib/games/dungeon/client/art/palette';
import { PARTS } from '@/lib/games/dungeon/content/parts';
import { RARITIES } from '@/lib/games/dungeon/content/stats';
import { isForTempering, SUPPLIES, type SupplyId } from '@/lib/games/dungeon/content/supplies';
import { rarityOf } from '@/lib/games/dungeon/rules/items/loot';
import type { Loot, Weapon } from '@/lib/games/dungeon/rules/state';

export function colourOf(loot: Loot): string | undefined {
  return RARITY_COLOURS[rarityOf(loot)];
}

export function useNames() {
  const t = useTranslations('dungeon');

  /** The barrel or head goes in front of the name, and the part fitted last of the others behind. */
  function weaponName({ id, parts }: Weapon): string {
    const front = parts.find((part) => ['barrel', 'head'].includes(PARTS[part.id].socket));
    const back = parts.findLast((part) => part !== front);
    const frame = t(`items.${id}`);
    const name = front ? t('bag.prefixed', { prefix: t(`epithets.${front.id}`), frame }) : frame;
    return back ? `${name} ${t(`epithets.${back.id}`)}` : name;
  }

  function nameOf(loot: Loot): string {
    switch (loot.kind) {
      case 'weapon':
        return weaponName(loot);
      case 'blueprint':
        return t('items.blueprint', { product: t(`items.${loot.id}`) });
      case 'extension':
      case 'key':
        return t(`items.${loot.kind}`);
      default:
        return t(`items.${loot.id}`);
    }
  }

  function supplyText(id: SupplyId): string {
    const { group, health = 0, effect, rarity } = SUPPLIES[id];
    if (isForTempering(id)) {
      return t('about.temper', { rarity: t(`rarities.${RARITIES[rarity] ?? 'common'}`) });
    }
    return effect
      ? t(`effects.${effect.id}`, { seconds: effect.seconds })
      : t('about.supply', { group, health });
  }

  return {
    nameOf,
    supplyText,
    /** With the size of a stack. */
    labelOf: (loot: Loot) =>
      nameOf(loot) + (loot.kind === 'supply' && loot.count > 1 ? ` ×${loot.count}` : ''),
    rarityName: (loot: Loot) => t(`rarities.${RARITIES[rarityOf(loot)] ?? 'common'}`),
  };
}
