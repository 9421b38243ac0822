'use client';

import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Subject } from '@/lib/games/autobattler/client/attention';
import { sellValue } from '@/lib/games/autobattler/rules/economy';
import type { Holding, OwnedUnit } from '@/lib/games/autobattler/rules/state';
import { Price } from '../art';
import { useAttention, useGame, usePlay } from '../context';
import { AugmentDetails } from './augment-details';
import { FightResult } from './fight-result';
import { IncomeDetails } from './income-details';
import { ItemDetails } from './item-details';
import styles from './sidecard.module.css';
import { SuggestedItems } from './suggested-items';
import { OwnTraitDetails } from './trait-details';
import { UnitDetails } from './unit-details';

/** Explains what is hovered or chosen; failing that, shows how the last fight went. */
export function Sidecard() {
  const t = useTranslations();
  const { session, attention } = usePlay();
  const { hovered, chosen, dragged } = useAttention((all) => all);
  const holding = useGame((game) => game.holding);
  const report = useGame(({ isChartOpen, state }) => (isChartOpen ? state.last_fight : null));

  const hasOffer = useGame(({ state }) => state.phase !== 'planning');

  const subject = dragged?.type === 'unit' ? null : (dragged ?? hovered ?? chosen);
  const details = subject && detailsOf(subject, holding);
  const result = report && <FightResult report={report} />;
  const isPassing = Boolean(details) && (dragged !== null || !chosen);
  if (!details && !result) {
    return null;
  }

  function close(): void {
    attention.setState({ chosen: null, hovered: null });
    session.store.setState({ isChartOpen: false });
  }

  return (
    <section
      aria-label={t(details ? 'autobattler.details.title' : 'autobattler.fight.result')}
      tabIndex={isPassing ? undefined : 0}
      className={styles.sidecard}
      data-passing={isPassing}
      data-result={!details}
      data-holding={Boolean(details) && (subject?.type === 'unit' || subject?.type === 'loose')}
      data-beside-offer={!details && hasOffer}
    >
      {details || result}
      {!isPassing && (
        <button
          type="button"
          aria-label={t('site.common.close')}
          onClick={close}
          className="absolute top-0 right-0 grid size-10 place-items-center rounded-xl text-muted hover:text-cream"
        >
          <X className="size-5" />
        </button>
      )}
    </section>
  );
}

/** Nothing if the subject has been sold or used up since. */
function detailsOf(subject: Subject, holding: Holding): ReactNode {
  const owned = [...holding.items, ...holding.units.flatMap((unit) => unit.items)];
  switch (subject.type) {
    case 'unit': {
      const unit = holding.units.find(({ id }) => id === subject.id);
      return (
        unit && (
          <UnitDetails look={unit} isOwned>
            <div className={styles.offers}>
              <SellButton unit={unit} />
              <SuggestedItems kind={unit.kind} owned={owned} />
            </div>
          </UnitDetails>
        )
      );
    }
    case 'creature':
      return (
        <>
          <UnitDetails look={subject.look} />
          <SuggestedItems kind={subject.look.kind} owned={owned} />
        </>
      );
    case 'loose': {
      const id = holding.items[subject.index];
      return id && <ItemDetails id={id} owned={owned} />;
    }
    case 'trait':
      return <OwnTraitDetails id={subject.id} />;
    case 'income':
      return <IncomeDetails />;
    case 'augment':
      return <AugmentDetails id={subject.id} />;
  }
}

function SellButton({ unit }: { unit: OwnedUnit }) {
  const t = useTranslations('autobattler.details');
  const { session } = usePlay();
  return (
    <button
      type="button"
      onClick={() => session.order({ action: 'sell', unit_id: unit.id })}
      className="flex min-h-8 shrink-0 items-center justify-center gap-2 rounded-lg bg-night-600 font-bold hover:brightness-110"
    >
      {t('sell')} <Price gold={sellValue(unit)} />
    </button>
  );
}
