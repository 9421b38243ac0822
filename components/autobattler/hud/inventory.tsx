'use client';

import { useLocale, useTranslations } from 'next-intl';
import { type Held, heldOf, isSame } from '@/lib/games/autobattler/client/attention';
import { AUGMENTS, type AugmentId } from '@/lib/games/autobattler/content/augments';
import { ITEMS, type ItemId } from '@/lib/games/autobattler/content/items';
import { AugmentIcon, ItemIcon } from '../art';
import { useAttention, useExplained, useGame } from '../context';
import { useHandle } from '../dragging';
import styles from './inventory.module.css';

export function Inventory() {
  const t = useTranslations('autobattler.inventory');
  const { items, augments } = useGame(({ holding }) => holding);
  return (
    <div data-part="items" className={styles.inventory}>
      <section aria-label={t('items')} className={styles.items}>
        {items.length === 0 && (
          <p className="px-1 text-muted text-xs tight:text-[0.65rem] tight:leading-none">
            {t('empty')}
          </p>
        )}
        {items.map((id, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a loose item is known by its index
          <LooseItem key={index} id={id} index={index} />
        ))}
      </section>
      {augments.length > 0 && (
        <section aria-label={t('augments')} className="flex">
          {augments.map((id) => (
            <ChosenAugment key={id} id={id} />
          ))}
        </section>
      )}
    </div>
  );
}

function LooseItem({ id, index }: { id: ItemId; index: number }) {
  const language = useLocale();
  const own: Held = { type: 'loose', index };
  const { setNodeRef, listeners } = useHandle(`item-${index}`, own);
  const isHeld = useAttention((attention) => isSame(heldOf(attention), own));
  return (
    <button
      type="button"
      ref={setNodeRef}
      {...listeners}
      {...useExplained(own)}
      aria-label={ITEMS[id].name[language]}
      aria-pressed={isHeld}
      className={styles.item}
    >
      <ItemIcon id={id} className="w-full" />
    </button>
  );
}

function ChosenAugment({ id }: { id: AugmentId }) {
  const language = useLocale();
  return (
    <button
      type="button"
      {...useExplained({ type: 'augment', id })}
      aria-label={AUGMENTS[id].name[language]}
      className="shrink-0 rounded-lg"
    >
      <AugmentIcon id={id} className="size-9 tight:size-8" />
    </button>
  );
}
