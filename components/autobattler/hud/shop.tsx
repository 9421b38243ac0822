'use client';

import { useDroppable } from '@dnd-kit/core';
import { clsx } from 'clsx';
import { Bookmark, Check } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import { COST_COLOURS } from '@/lib/games/autobattler/client/art/palette';
import { usePlan } from '@/lib/games/autobattler/client/plan';
import { isLocked } from '@/lib/games/autobattler/client/session';
import { COSTS } from '@/lib/games/autobattler/content/figures';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import { UNITS, type UnitId } from '@/lib/games/autobattler/content/units';
import { sellValue, shopOdds } from '@/lib/games/autobattler/rules/economy';
import { starsWithOneMore } from '@/lib/games/autobattler/rules/roster';
import { Glyph, Portrait, Price } from '../art';
import { useAttention, useExplained, useGame, usePlay } from '../context';
import { InfoButton } from '../details/info-button';
import { SELL_ZONE } from '../dragging';
import { useShows } from '../lesson/use-lesson';
import styles from './shop.module.css';

export function Shop() {
  const t = useTranslations('autobattler.shop');
  const { shop, level, units } = useGame(({ holding }) => holding);
  const dragged = useAttention((attention) => attention.dragged);
  const { setNodeRef, isOver } = useDroppable({ id: SELL_ZONE });
  const shows = useShows();
  const forSale = units.find(({ id }) => dragged?.type === 'unit' && id === dragged.id);

  return (
    <section
      ref={setNodeRef}
      aria-label={t('title')}
      data-over={isOver}
      data-part="shop"
      className={styles.shop}
    >
      <ul
        aria-label={t('odds')}
        className={clsx(
          'col-span-full flex justify-center gap-3 whitespace-nowrap text-[0.68rem] tight:gap-2 tabular-nums leading-none',
          !shows('reroll') && 'invisible h-0',
        )}
      >
        {COSTS.map((cost, index) => (
          <li key={cost} className="flex items-center gap-1" style={{ color: COST_COLOURS[cost] }}>
            <b
              className="grid size-3.5 place-items-center rounded-full text-[0.6rem] text-night-950"
              style={{ backgroundColor: COST_COLOURS[cost] }}
            >
              {cost}
            </b>
            <span className="sr-only">{t('gold')}</span>
            {t('percent', { percent: shopOdds(level)[index] ?? 0 })}
          </li>
        ))}
      </ul>
      {shop.map((kind, slot) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a slot is known by its index
        <div key={slot} className={styles.slot}>
          {kind && <Card key={kind} kind={kind} slot={slot} />}
        </div>
      ))}
      {forSale && (
        <p className={styles.sellZone}>
          {t('sell')} <Price gold={sellValue(forSale)} />
        </p>
      )}
    </section>
  );
}

function Card({ kind, slot }: { kind: UnitId; slot: number }) {
  const t = useTranslations('autobattler.shop');
  const language = useLocale();
  const { session, attention } = usePlay();
  const holding = useGame((game) => game.holding);
  const isBusy = useGame(isLocked);
  const explained = useExplained({ type: 'creature', look: { kind, stars: 1, items: [] } });
  const { name, cost, traits } = UNITS[kind];
  const stars = starsWithOneMore(holding, kind);
  const isOwned = holding.units.some((unit) => unit.kind === kind);
  const isPlanned = usePlan(({ team }) => team.includes(kind));
  const label = [
    t('buy', { name: name[language], cost }),
    ...traits.map((trait) => TRAITS[trait].name[language]),
    stars > 1 && t('upgrade', { stars }),
    isOwned && t('owned'),
    isPlanned && t('planned'),
  ];

  function buy(): void {
    if (session.order({ action: 'buy', slot })) {
      attention.setState({ hovered: null, chosen: null });
    }
  }

  return (
    <>
      <button
        type="button"
        {...explained}
        onClick={buy}
        aria-label={label.filter(Boolean).join(', ')}
        aria-disabled={isBusy}
        data-dear={cost > holding.gold}
        data-upgrade={stars > 1}
        data-planned={isPlanned}
        className={styles.card}
        style={{ '--cost': COST_COLOURS[cost], animationDelay: `${slot * 35}ms` } as CSSProperties}
      >
        <Portrait kind={kind} className={styles.portrait} />
        {isPlanned && <Bookmark className={styles.planned} />}
        {isOwned && (
          <span className={clsx(styles.hint, stars > 1 ? 'bg-warn' : 'bg-cream')}>
            {stars > 1 ? '★'.repeat(stars) : <Check className="size-3" strokeWidth={4} />}
          </span>
        )}
        <span className={styles.cardTraits}>
          {traits.map((trait) => (
            <span key={trait} className="flex items-center gap-0.5">
              <Glyph icon={TRAITS[trait].icon} className="size-[1.15em]" />
              {TRAITS[trait].name[language]}
            </span>
          ))}
        </span>
        <span className={styles.cardName}>
          <span className="shrink-0">{name[language]}</span>
          <Price gold={cost} className={styles.price} />
        </span>
      </button>
      <InfoButton name={name[language]} onClick={explained.onClick} />
    </>
  );
}
