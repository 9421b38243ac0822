import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import {
  COMPONENT_IDS,
  combination,
  ITEMS,
  type ItemId,
} from '@/lib/games/autobattler/content/items';
import { describePerk } from '@/lib/games/autobattler/rules/describe';
import { ItemIcon } from '../art';
import { useGame } from '../context';
import { Heading } from './heading';

export function ItemDetails({ id }: { id: ItemId }) {
  const t = useTranslations('autobattler.details');
  const language = useLocale();
  const { name, perk, recipe } = ITEMS[id];
  return (
    <>
      <Heading picture={<ItemIcon id={id} className="size-10" />} title={name[language]}>
        {describePerk(perk, language)}
      </Heading>
      {recipe.length === 0 ? (
        <Recipes key={id} id={id} />
      ) : (
        <p className="text-muted">
          {t('madeOf', { parts: recipe.map((part) => ITEMS[part].name[language]).join(' + ') })}
        </p>
      )}
    </>
  );
}

/** Those for which the player has the other component stand out. */
function Recipes({ id }: { id: ItemId }) {
  const t = useTranslations('autobattler.details');
  const language = useLocale();
  const { items, units } = useGame(({ holding }) => holding);
  const [opened, setOpened] = useState<ItemId | null>(null);
  const owned = [...items, ...units.flatMap((unit) => unit.items)];

  return (
    <>
      {opened && (
        <p>
          <b className="text-warn">{ITEMS[opened].name[language]}</b>{' '}
          {describePerk(ITEMS[opened].perk, language)}
        </p>
      )}
      <ul aria-label={t('recipes')} className="grid grid-cols-2 gap-x-1 gap-y-0.5">
        {COMPONENT_IDS.map((other) => {
          const forged = combination(id, other) ?? id;
          const isAtHand = owned.filter((item) => item === other).length > (other === id ? 1 : 0);
          return (
            <li key={other}>
              <button
                type="button"
                aria-pressed={opened === forged}
                onClick={() => setOpened(opened === forged ? null : forged)}
                className={clsx(
                  'flex w-full items-center gap-0.5 rounded-md p-0.5 text-left text-[0.68rem] leading-none hover:bg-night-600',
                  isAtHand ? 'bg-night-600 font-bold' : 'text-muted',
                )}
              >
                +
                <ItemIcon id={other} className="size-4.5" />
                <span className="sr-only">{ITEMS[other].name[language]}</span>=
                <ItemIcon id={forged} className="mr-0.5 size-5.5" />
                <span className="wrap-anywhere min-w-0">{ITEMS[forged].name[language]}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
