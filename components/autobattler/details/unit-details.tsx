import { Crosshair, Gauge, Heart, Shield, ShieldHalf, Sword } from 'lucide-react';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Look } from '@/lib/games/autobattler/client/attention';
import { ITEMS } from '@/lib/games/autobattler/content/items';
import { CREATURES } from '@/lib/games/autobattler/content/monsters';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import { attacksPerSecond } from '@/lib/games/autobattler/rules/combat/fight';
import { attackOf, muster, rangeOf } from '@/lib/games/autobattler/rules/combat/fighter';
import { describeAbility, describePerk } from '@/lib/games/autobattler/rules/describe';
import { Glyph, ItemIcon, Price, Token } from '../art';
import { Heading } from './heading';

interface Props {
  readonly look: Look;
  readonly isOwned?: boolean;
  /** Below the ability. */
  readonly children?: ReactNode;
}

export function UnitDetails({ look, isOwned, children }: Props) {
  const t = useTranslations('autobattler.details');
  const language = useLocale();
  const { name, cost, traits, ability } = CREATURES[look.kind];

  return (
    <>
      <Heading
        picture={<Token look={{ ...look, items: [] }} className="-m-1 size-13" />}
        title={
          <>
            {name[language]}
            {cost > 0 && <Price gold={cost} className="font-sans text-sm" />}
          </>
        }
      >
        {traits.map((trait) => (
          <span key={trait} className="flex items-center gap-1">
            <Glyph icon={TRAITS[trait].icon} className="size-3.5" />
            {TRAITS[trait].name[language]}
          </span>
        ))}
      </Heading>
      <Figures look={look} />
      <p>
        <b className="text-accent">{ability.name[language]}</b>{' '}
        <span className="text-muted">({t('mana', { mana: ability.mana })})</span>{' '}
        {describeAbility(
          ability,
          language,
          cost > 0 && !isOwned && look.stars === 1 ? undefined : [look.stars],
        )}
      </p>
      {children}
      {look.items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a unit may carry an item twice
        <p key={index} className="flex items-start gap-2 text-muted">
          <ItemIcon id={item} className="size-6" />
          <span>
            <b className="text-cream">{ITEMS[item].name[language]}</b>{' '}
            {describePerk(ITEMS[item].perk, language)}
          </span>
        </p>
      ))}
    </>
  );
}

/** With its items, and before traits and augments. */
function Figures({ look }: { look: Look }) {
  const t = useTranslations('autobattler.details.figures');
  const format = useFormatter();
  const [fighter] = muster({ units: [{ ...look, x: 0, y: 0 }], augments: [] }, 0, 0);
  if (!fighter) {
    return null;
  }
  const figures = [
    ['health', Heart, fighter.fullHealth],
    ['attack', Sword, Math.round(attackOf(fighter))],
    ['speed', Gauge, attacksPerSecond(fighter)],
    ['armour', Shield, fighter.stats.armour],
    ['resist', ShieldHalf, fighter.stats.resist],
    ['range', Crosshair, rangeOf(fighter)],
  ] as const;

  return (
    <dl className="flex justify-between gap-1 rounded-lg bg-night-950/70 px-2 py-1 text-center">
      {figures.map(([name, Icon, value]) => (
        <div key={name} className="min-w-0">
          <dt className="truncate text-[0.6rem] text-muted">{t(name)}</dt>
          <dd className="flex items-center justify-center gap-0.5 font-bold tabular-nums">
            <Icon className="size-3 text-accent" />
            {format.number(value, { maximumFractionDigits: 2, useGrouping: false })}
          </dd>
        </div>
      ))}
    </dl>
  );
}
