import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { hasComponentsOf, suggestedItems } from '@/lib/games/autobattler/client/suggestions';
import { ITEMS, type ItemId } from '@/lib/games/autobattler/content/items';
import type { CreatureId } from '@/lib/games/autobattler/content/monsters';
import { ItemIcon } from '../art';

/** Each with its recipe, and ticked if the player owns both components. */
export function SuggestedItems({ kind, owned }: { kind: CreatureId; owned: readonly ItemId[] }) {
  const t = useTranslations('autobattler.details');
  const language = useLocale();
  const items = suggestedItems(kind);
  if (items.length === 0) {
    return null;
  }
  return (
    <div>
      <p aria-hidden className="text-[0.65rem] text-muted">
        {t('suggested')}
      </p>
      <ul aria-label={t('suggested')} className="grid grid-cols-3 gap-1">
        {items.map((id) => {
          const { name, recipe } = ITEMS[id];
          const isAtHand = hasComponentsOf(id, owned);
          return (
            <li
              key={id}
              className={clsx('rounded-lg bg-night-950/70 p-1', isAtHand && 'ring-1 ring-good')}
            >
              <span className="relative flex items-end gap-px">
                <ItemIcon id={id} className="mr-0.5 size-6.5 tight:size-5.5" />
                {recipe.map((part, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a recipe may have a component twice
                  <ItemIcon key={index} id={part} className="size-4" />
                ))}
                {isAtHand && (
                  <Check className="absolute -top-0.5 right-0 size-3 text-good" strokeWidth={4} />
                )}
              </span>
              <span data-name className="block truncate text-[0.65rem]">
                {name[language]}
              </span>
              <span className="sr-only">
                {t('madeOf', {
                  parts: recipe.map((part) => ITEMS[part].name[language]).join(' + '),
                })}
                {isAtHand && `, ${t('atHand')}`}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
