import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { Button } from '@/components/ui/button';
import type { BlueprintId } from '@/lib/games/dungeon/content/blueprints';
import { isForTempering, SUPPLIES } from '@/lib/games/dungeon/content/supplies';
import type { Command } from '@/lib/games/dungeon/rules/commands';
import { canBeHeld, countOf } from '@/lib/games/dungeon/rules/items/bag';
import { isMet, productOf } from '@/lib/games/dungeon/rules/items/crafting';
import { assemblyOf } from '@/lib/games/dungeon/rules/items/smithing';
import { resalePrice } from '@/lib/games/dungeon/rules/items/trade';
import type { Item } from '@/lib/games/dungeon/rules/state';
import { NewsList } from '../hud/guidance';
import { Souls } from '../pixels';
import { DailyContext, usePlayState } from '../use-play';
import { ItemCard } from './item-card';
import { contentOf, type Spot, weaponAt } from './spots';
import { useDesk } from './use-desk';

/** The selected item, ware or blueprint, with what can be done with it. */
export function Details() {
  const t = useTranslations('dungeon.bag');
  const { hero, selected, offerId, blueprint, isTrading } = useDesk();
  const offer = usePlayState(({ offers }) =>
    offers.find(({ id, stock }) => id === offerId && stock > 0),
  );
  const isDaily = use(DailyContext) !== null;
  const item = selected && contentOf(hero, selected);

  if (item) {
    return (
      <Sheet actions={<ItemActions spot={selected} item={item} />}>
        <ItemCard loot={item} />
      </Sheet>
    );
  }
  if (offer) {
    const buy = (
      <Order command={{ type: 'buy', id: offer.id }} isMain={hero.profile.souls >= offer.price}>
        {t('buy')} <Souls count={offer.price} className="text-2xl" />
      </Order>
    );
    return (
      <Sheet actions={buy}>
        <ItemCard loot={offer.loot} />
      </Sheet>
    );
  }
  if (blueprint) {
    return <Crafting blueprint={blueprint} />;
  }
  return (
    <Sheet>
      <p className="text-muted text-sm">
        {t(isTrading ? 'tradeHelp' : 'help')} {!isTrading && !isDaily && t('blueprintHelp')}
      </p>
    </Sheet>
  );
}

function Sheet({ children, actions }: { children: ReactNode; actions?: ReactNode }) {
  const t = useTranslations('dungeon.bag');
  return (
    <div className="flex min-h-0 min-w-0 flex-col gap-2 rounded-2xl bg-night-900 p-3 [grid-area:details] short:gap-1 short:p-2 max-sm:gap-1 max-sm:p-2">
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus
        tabIndex={0}
        aria-label={t('details')}
        className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto"
      >
        {children}
      </section>
      <NewsList most={1} />
      <div className="flex flex-wrap gap-2 pb-1 empty:hidden">{actions}</div>
    </div>
  );
}

function Order({
  command,
  isMain,
  children,
}: {
  command: Command;
  isMain?: boolean;
  children: ReactNode;
}) {
  const { order } = useDesk();
  return (
    <Button
      look={isMain ? 'primary' : 'secondary'}
      onClick={() => order(command)}
      className="min-h-9! flex-auto rounded-xl! px-2! text-sm lg:min-h-12!"
    >
      {children}
    </Button>
  );
}

function ItemActions({ spot, item }: { spot: Spot; item: Item }) {
  const t = useTranslations('dungeon.bag');
  const { hero, isTrading, weaponFor } = useDesk();
  const hasPartner = usePlayState(({ partner }) => partner !== null);
  if (spot.area === 'socket') {
    return (
      <Order command={{ type: 'unfit', weapon: spot.weapon, socket: spot.socket, cell: 0 }}>
        {t(weaponAt(hero, spot.weapon)?.isAssembled ? 'dismantle' : 'unfit')}
      </Order>
    );
  }
  const weapon = item.kind === 'part' && weaponFor(item);
  const group = item.kind === 'supply' ? SUPPLIES[item.id].group : 'material';
  const emptyCell = hero.bag.indexOf(null);
  return (
    <>
      {weapon && (
        <Order isMain command={{ type: 'fit', cell: spot.index, weapon }}>
          {t('fit')}
        </Order>
      )}
      {item.kind === 'part' && assemblyOf(hero, item).weapon && (
        <Order isMain={!weapon} command={{ type: 'assemble', cell: spot.index }}>
          {t('assemble')}
        </Order>
      )}
      {(group !== 'material' || (item.kind === 'supply' && isForTempering(item.id))) && (
        <Order isMain command={{ type: 'use', cell: spot.index }}>
          {t('use', { group })}
        </Order>
      )}
      {spot.area === 'bag' &&
        canBeHeld(item) &&
        [0, 1].map((index) => (
          <Order
            key={index}
            isMain
            command={{ type: 'move', from: spot, to: { area: 'hands', index } }}
          >
            {t(index === 0 ? 'asPrimary' : 'asSecondary')}
          </Order>
        ))}
      {spot.area === 'hands' && emptyCell >= 0 && (
        <Order command={{ type: 'move', from: spot, to: { area: 'bag', index: emptyCell } }}>
          {t('stow')}
        </Order>
      )}
      {hasPartner && <Order command={{ type: 'give', place: spot }}>{t('give')}</Order>}
      {isTrading ? (
        <Order command={{ type: 'sell', place: spot }}>
          {t('sell')} <Souls count={resalePrice(item)} className="text-2xl" />
        </Order>
      ) : (
        <Order command={{ type: 'discard', place: spot }}>{t('drop')}</Order>
      )}
    </>
  );
}

function Crafting({ blueprint }: { blueprint: BlueprintId }) {
  const t = useTranslations('dungeon');
  const { hero, wants } = useDesk();
  const depth = usePlayState((state) => state.depth);
  const isReady = wants.every((want) => isMet(hero, want));
  const actions = (
    <>
      <Order command={{ type: 'sortIn', blueprint }}>{t('bag.sortIn')}</Order>
      <Order isMain={isReady} command={{ type: 'craft', blueprint }}>
        {t('bag.craft')}
      </Order>
    </>
  );
  return (
    <Sheet actions={actions}>
      <ul className="flex flex-wrap gap-1.5 font-semibold text-xs">
        {wants.map(({ id, count }) => (
          <li
            key={id}
            className={`rounded-full bg-night-700 px-2.5 py-1 ${countOf(hero, id) < count ? 'text-bad' : 'text-good'}`}
          >
            {t(`items.${id}`)} {countOf(hero, id)}/{count}
          </li>
        ))}
      </ul>
      <ItemCard loot={productOf(blueprint, depth)} />
      <p className="text-muted text-xs">{t('bag.craftHelp')}</p>
    </Sheet>
  );
}
