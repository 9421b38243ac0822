import { createContext, use, useState } from 'react';
import type { BlueprintId } from '@/lib/games/dungeon/content/blueprints';
import type { Command } from '@/lib/games/dungeon/rules/commands';
import type { Place } from '@/lib/games/dungeon/rules/items/bag';
import { overlayOf } from '@/lib/games/dungeon/rules/items/crafting';
import { takesPart } from '@/lib/games/dungeon/rules/items/stats';
import type { Loot } from '@/lib/games/dungeon/rules/state';
import { usePlay, usePlayState } from '../use-play';
import { contentOf, type Spot, spotId, transfer, weaponAt } from './spots';

const HANDS = [
  { area: 'hands', index: 0 },
  { area: 'hands', index: 1 },
] as const;

/** What the player has picked out in the panel, and what tapping a cell does. */
export function useDeskState(isTrading: boolean) {
  const play = usePlay();
  const hero = usePlayState((state) => state.hero);
  const [selected, setSelected] = useState<Spot | null>(null);
  const [dragged, setDragged] = useState<Spot | null>(null);
  const [offerId, setOfferId] = useState<number | null>(null);
  const [blueprint, setBlueprint] = useState<BlueprintId | null>(null);
  const [chosenWeapon, setChosenWeapon] = useState<Place>({
    area: 'hands',
    index: hero.activeHand,
  });
  const [hovered, setHovered] = useState<{ loot: Loot; box: DOMRect; beside: Element } | null>(
    null,
  );
  const wants = blueprint ? overlayOf(blueprint) : [];

  /** The weapon last chosen, or else one in hand. For a part, one that it fits. */
  function weaponFor(loot?: Loot): Place | undefined {
    return [chosenWeapon, ...HANDS].find((place) => {
      const weapon = weaponAt(hero, place);
      return weapon && (loot?.kind !== 'part' || takesPart(weapon, loot));
    });
  }

  function order(command: Command): void {
    setHovered(null);
    // What remains of a stack stays selected; anything else would be acted on twice by a double click.
    const item = selected && contentOf(hero, selected);
    const isRepeatable =
      item?.kind === 'supply' && item.count > 1 && ['use', 'sell'].includes(command.type);
    if (play.order(command) && !isRepeatable) {
      setSelected(null);
    }
  }

  /** Whether a tap on this spot puts the selected item there, instead of selecting what it holds. */
  function isTarget(spot: Spot): boolean {
    const source = dragged ?? selected;
    const item = source && contentOf(hero, source);
    if (!item || !transfer(hero, source, spot)) {
      return false;
    }
    const isWanted =
      spot.area === 'bag' &&
      item.kind === 'supply' &&
      wants.some(({ index, id }) => index === spot.index && id === item.id);
    return isWanted || spot.area === 'socket' || !contentOf(hero, spot);
  }

  function select(spot: Spot | null): void {
    const item = spot && contentOf(hero, spot);
    const weapon =
      item?.kind === 'weapon' && spot?.area !== 'socket' ? spot : weaponFor(item ?? undefined);
    setSelected(item ? spot : null);
    setOfferId(null);
    setChosenWeapon(weapon ?? chosenWeapon);
  }

  function tap(spot: Spot): void {
    const command = selected && isTarget(spot) && transfer(hero, selected, spot);
    if (command) {
      order(command);
    } else {
      select(selected && spotId(selected) === spotId(spot) ? null : spot);
    }
  }

  return {
    hero,
    isTrading,
    selected,
    dragged,
    offerId,
    blueprint,
    wants,
    hovered,
    weaponFor,
    order,
    isTarget,
    select,
    tap,
    setDragged,
    setHovered,
    chooseOffer(id: number) {
      setSelected(null);
      setOfferId(id);
    },
    chooseBlueprint(id: BlueprintId) {
      setSelected(null);
      setBlueprint(id === blueprint ? null : id);
    },
  };
}

type Desk = ReturnType<typeof useDeskState>;
export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) {
    throw new Error('Cells and lists belong inside a BagPanel.');
  }
  return desk;
}
