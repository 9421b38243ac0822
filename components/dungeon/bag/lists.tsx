import { clsx } from 'clsx';
import { Hammer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useRoundParts } from '@/components/party/in-round';
import { iconOf } from '@/lib/games/dungeon/client/art/items';
import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import { ownsIngredients, productOf } from '@/lib/games/dungeon/rules/items/crafting';
import type { Loot } from '@/lib/games/dungeon/rules/state';
import styles from '../dungeon.module.css';
import { Pixels, Souls } from '../pixels';
import { useNames } from '../use-names';
import { usePlayState } from '../use-play';
import { Tile, useTooltip } from './cell';
import { useDesk } from './use-desk';

/** Pictures alone on a phone, and with names where there is room. */
function List({ title, tally, children }: { title: string; tally?: string; children: ReactNode }) {
  return (
    <section
      aria-label={title}
      className="flex min-h-0 flex-col rounded-2xl bg-night-900 [grid-area:list]"
    >
      <h3 className={clsx(styles.listTitle, 'font-display')}>
        {title} <span className={styles.roomy}>{tally}</span>
      </h3>
      <div className="grid content-start gap-1 overflow-y-auto p-1 short:grid-cols-2 short:min-[50rem]:grid-cols-3">
        {children}
      </div>
    </section>
  );
}

interface EntryProps {
  readonly loot: Loot;
  readonly label: string;
  readonly isChosen: boolean;
  readonly children: ReactNode;
  onChoose(): void;
}

function Entry({ loot, label, isChosen, children, onChoose }: EntryProps) {
  const { nameOf } = useNames();
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={isChosen}
      onClick={onChoose}
      {...useTooltip(loot)}
      className={clsx(
        styles.entry,
        '-outline-offset-2! relative flex items-center rounded-lg text-left hover:bg-night-700 aria-pressed:bg-night-600 aria-pressed:ring-2 aria-pressed:ring-accent',
      )}
    >
      <Tile loot={loot} />
      <span className={clsx(styles.roomy, 'flex-1 font-semibold text-sm leading-tight')}>
        {nameOf(loot)}
      </span>
      {children}
    </button>
  );
}

export function Blueprints() {
  const t = useTranslations('dungeon');
  const isInRound = useRoundParts() !== null;
  const { hero, blueprint, chooseBlueprint } = useDesk();
  const depth = usePlayState((state) => state.depth);
  const known = BLUEPRINT_IDS.filter((id) => hero.profile.blueprints.includes(id));
  return (
    <List title={t('bag.blueprints')} tally={`${known.length}/${BLUEPRINT_IDS.length}`}>
      {known.map((id) => (
        <Entry
          key={id}
          loot={productOf(id, depth)}
          label={t('items.blueprint', { product: t(`items.${id}`) })}
          isChosen={id === blueprint}
          onChoose={() => chooseBlueprint(id)}
        >
          {ownsIngredients(hero, id) && (
            <Hammer className="absolute right-0.5 bottom-0.5 size-5 rounded bg-good p-0.5 text-night-950" />
          )}
        </Entry>
      ))}
      {known.length === 0 && (
        <div className="flex flex-col items-center gap-2 p-1 text-center text-muted text-sm">
          <Pixels sprite={iconOf('blueprint')} zoom={3} className="opacity-40" />
          <p className={styles.roomy}>{t(isInRound ? 'dive.noBlueprints' : 'bag.noBlueprints')}</p>
        </div>
      )}
    </List>
  );
}

export function Wares() {
  const t = useTranslations('dungeon.bag');
  const { nameOf } = useNames();
  const { hero, offerId, chooseOffer } = useDesk();
  const offers = usePlayState((state) => state.offers);
  return (
    <List title={t('wares')}>
      {offers
        .filter(({ stock }) => stock > 0)
        .map(({ id, loot, price, stock }) => (
          <Entry
            key={id}
            loot={loot.kind === 'supply' ? { ...loot, count: stock } : loot}
            label={t('ware', { item: nameOf(loot), price })}
            isChosen={id === offerId}
            onChoose={() => chooseOffer(id)}
          >
            <Souls
              count={price}
              className={clsx('px-1 text-xl', price > hero.profile.souls && 'text-bad')}
            />
          </Entry>
        ))}
    </List>
  );
}
