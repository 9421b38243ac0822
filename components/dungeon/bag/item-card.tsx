import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { useRoundParts } from '@/components/party/in-round';
import { BLUEPRINTS } from '@/lib/games/dungeon/content/blueprints';
import { PARTS } from '@/lib/games/dungeon/content/parts';
import { STAT_IDS } from '@/lib/games/dungeon/content/stats';
import { SUPPLIES } from '@/lib/games/dungeon/content/supplies';
import { WEAPONS } from '@/lib/games/dungeon/content/weapons';
import { assemblyOf } from '@/lib/games/dungeon/rules/items/smithing';
import {
  bonusesOf,
  damagePerSecond,
  partIn,
  weaponStats,
  withPart,
} from '@/lib/games/dungeon/rules/items/stats';
import type { Loot, Part, Weapon } from '@/lib/games/dungeon/rules/state';
import { Bonuses, CAPTION } from '../bonuses';
import { colourOf, useNames } from '../use-names';
import { weaponAt } from './spots';
import { useDesk } from './use-desk';

/** Everything about an item, and how it compares with what is in use. */
export function ItemCard({ loot }: { loot: Loot }) {
  const t = useTranslations('dungeon');
  const { nameOf, rarityName } = useNames();
  const kind = loot.kind === 'supply' ? SUPPLIES[loot.id].group : loot.kind;
  return (
    <div className="flex flex-col gap-2 text-sm short:gap-1 short:text-xs max-sm:gap-1 max-sm:text-xs">
      <div>
        <p
          className="title text-3xl short:text-2xl max-sm:text-2xl"
          style={{ color: colourOf(loot) }}
        >
          {nameOf(loot)}
        </p>
        <p className="text-muted text-xs">
          {rarityName(loot)} ·{' '}
          {loot.kind === 'part' ? t(`sockets.${PARTS[loot.id].socket}`) : t(`kinds.${kind}`)}
        </p>
      </div>
      <Facts loot={loot} />
    </div>
  );
}

function Facts({ loot }: { loot: Loot }) {
  const t = useTranslations('dungeon');
  const isInRound = useRoundParts() !== null;
  const { hero } = useDesk();
  const { supplyText } = useNames();
  switch (loot.kind) {
    case 'part':
      return <PartFacts part={loot} />;
    case 'weapon': {
      const rival = [hero.activeHand, 1 - hero.activeHand]
        .map((index) => weaponAt(hero, { area: 'hands', index }))
        .find((held) => held && held !== loot);
      return (
        <>
          <Figures weapon={loot} rival={rival} />
          {loot.isAssembled && <p className="text-muted">{t('bag.assembled')}</p>}
          <Bonuses bonuses={bonusesOf(loot)} />
        </>
      );
    }
    case 'gear':
      return (
        <>
          <p>{t(`about.${loot.id}`)}</p>
          <Bonuses bonuses={bonusesOf(loot)} />
        </>
      );
    case 'supply':
      return <p>{supplyText(loot.id)}</p>;
    case 'blueprint':
      return (
        <p>
          {t(isInRound ? 'dive.blueprint' : 'about.blueprint', {
            ingredients: BLUEPRINTS[loot.id]
              .map(([, id, count]) => `${count}× ${t(`items.${id}`)}`)
              .join(', '),
          })}
        </p>
      );
    default:
      return null;
  }
}

function PartFacts({ part }: { part: Part }) {
  const t = useTranslations('dungeon');
  const { nameOf, rarityName } = useNames();
  const { hero, weaponFor } = useDesk();
  const { fixed, socket } = PARTS[part.id];
  const place = weaponFor(part);
  const weapon = place && weaponAt(hero, place);
  const present = weapon && partIn(weapon, socket);
  const assembly = hero.bag.includes(part) ? assemblyOf(hero, part) : undefined;
  return (
    <>
      {assembly?.weapon && (
        <p className="font-semibold text-accent">
          {t('bag.assembles', {
            weapon: nameOf(assembly.weapon),
            rarity: rarityName(assembly.weapon),
          })}
        </p>
      )}
      <Bonuses
        bonuses={STAT_IDS.flatMap((stat) => (fixed[stat] ? [{ stat, value: fixed[stat] }] : []))}
      />
      <Bonuses bonuses={part.properties} title={t('bag.properties')} />
      {!weapon && <p className="text-muted">{t('bag.fitsNone')}</p>}
      {weapon && present !== part && (
        <Figures weapon={withPart(weapon, part)} rival={weapon} onlyChanges />
      )}
      {present && present !== part && (
        <Bonuses
          bonuses={bonusesOf(present)}
          title={t('bag.replaces', { part: nameOf(present) })}
        />
      )}
      {assembly && !assembly.weapon && (
        <p className="text-muted">
          {t('bag.lacks', {
            sockets: assembly.missing.map((lacking) => t(`sockets.${lacking}`)).join(', '),
          })}
        </p>
      )}
    </>
  );
}

function figuresOf(weapon: Weapon) {
  const { damage, rate, range, crit, magazine, reloadSeconds } = weaponStats(weapon);
  return {
    perSecond: damagePerSecond(weapon),
    damage,
    rate,
    range,
    crit: crit * 100,
    magazine,
    reloadSeconds,
  };
}

function Figures({
  weapon,
  rival,
  onlyChanges,
}: {
  weapon: Weapon;
  rival?: Weapon;
  onlyChanges?: boolean;
}) {
  const t = useTranslations('dungeon');
  const format = useFormatter();
  const { nameOf } = useNames();
  const own = figuresOf(weapon);
  const other = rival && figuresOf(rival);
  const rows = (Object.keys(own) as (keyof typeof own)[])
    .filter((figure) => WEAPONS[weapon.id].gun || own[figure] > 0)
    .map((figure) => ({
      figure,
      change: other?.[figure] ? Math.round((own[figure] - other[figure]) * 10) / 10 : 0,
    }))
    .filter(({ figure, change }) => !onlyChanges || change !== 0 || figure === 'perSecond');
  const show = (value: number) => format.number(value, { maximumFractionDigits: 1 });

  return (
    <table className="w-full tabular-nums">
      {rival && (
        <caption className={CAPTION}>
          {t(onlyChanges ? 'bag.ifFitted' : 'bag.comparedWith', { weapon: nameOf(rival) })}
        </caption>
      )}
      <tbody>
        {rows.map(({ figure, change }) => {
          const isBetter = change > 0 !== (figure === 'reloadSeconds');
          return (
            <tr key={figure}>
              <th scope="row" className="text-left font-normal">
                {t(`figures.${figure}`)}
              </th>
              <td className="text-right font-bold">{show(own[figure])}</td>
              <td
                className={clsx(
                  'w-18 max-sm:w-14 whitespace-nowrap text-right',
                  isBetter ? 'text-good' : 'text-bad',
                )}
              >
                {change !== 0 &&
                  `${change > 0 ? '+' : '−'}${show(Math.abs(change))} ${isBetter ? '▲' : '▼'}`}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
