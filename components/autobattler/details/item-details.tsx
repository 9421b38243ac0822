import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { hasComponentsOf } from '@/lib/games/autobattler/client/suggestions';
import {
  COMPONENT_IDS,
  combination,
  ITEMS,
  type ItemId,
} from '@/lib/games/autobattler/content/items';
import { describePerk } from '@/lib/games/autobattler/rules/describe';
import { ItemIcon } from '../art';
import { Heading } from './heading';

interface Props {
  readonly id: ItemId;
  /** The player's, loose or carried. */
  readonly owned: readonly ItemId[];
}

export function ItemDetails({ id, owned }: Props) {
  const t = useTranslations('autobattler.details');
  const language = useLocale();
  const { recipe } = ITEMS[id];
  return (
    <>
      <ItemHeading id={id} />
      {recipe.length === 0 ? (
        <Recipes key={id} id={id} owned={owned} />
      ) : (
        <p className="text-muted">
          {t('madeOf', { parts: recipe.map((part) => ITEMS[part].name[language]).join(' + ') })}
        </p>
      )}
    </>
  );
}

export function ItemHeading({ id }: { id: ItemId }) {
  const language = useLocale();
  return (
    <Heading picture={<ItemIcon id={id} className="size-10" />} title={ITEMS[id].name[language]}>
      {describePerk(ITEMS[id].perk, language)}
    </Heading>
  );
}

/** Those for which the player has the other component stand out. */
function Recipes({ id, owned }: Props) {
  const t = useTranslations('autobattler.details');
  const language = useLocale();
  const [opened, setOpened] = useState<ItemId | null>(null);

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
          const isAtHand = hasComponentsOf(forged, owned);
          return (
            <li key={other}>
              <button
                type="button"
                aria-pressed={opened === forged}
                onClick={() => setOpened(opened === forged ? null : forged)}
                className={clsx(
                  'flex w-full items-center gap-0.5 rounded-md p-0.5 text-left text-[0.68rem] leading-none hover:bg-night-600 tight:text-[0.6rem]',
                  isAtHand ? 'bg-night-600 font-bold' : 'text-muted',
                )}
              >
                <span className="max-[22.5rem]:hidden">+</span>
                <ItemIcon id={other} className="size-4.5" />
                <span className="sr-only">{ITEMS[other].name[language]}</span>=
                <ItemIcon id={forged} className="mr-0.5 size-5.5" />
                <span className="wrap-anywhere min-w-0 hyphens-auto">
                  {ITEMS[forged].name[language]}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
