'use client';

import { X } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Subject } from '@/lib/games/autobattler/client/attention';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { describeAugment } from '@/lib/games/autobattler/rules/describe';
import type { Holding } from '@/lib/games/autobattler/rules/state';
import { AugmentIcon } from '../art';
import { useAttention, useGame, usePlay } from '../context';
import { FightResult } from './fight-result';
import { Heading } from './heading';
import { IncomeDetails } from './income-details';
import { ItemDetails } from './item-details';
import styles from './sidecard.module.css';
import { TraitDetails } from './trait-details';
import { UnitDetails } from './unit-details';

/** Explains what is hovered or chosen; failing that, shows how the last fight went. */
export function Sidecard() {
  const t = useTranslations();
  const language = useLocale();
  const { session, attention } = usePlay();
  const { hovered, chosen, dragged } = useAttention((all) => all);
  const holding = useGame((game) => game.holding);
  const report = useGame(({ isChartOpen, state }) => (isChartOpen ? state.last_fight : null));

  const hasOffer = useGame(({ state }) => state.phase !== 'planning');

  const subject = dragged?.type === 'unit' ? null : (dragged ?? hovered ?? chosen);
  const details = subject && detailsOf(subject, holding, language);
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
function detailsOf(
  subject: Subject,
  holding: Holding,
  language: ReturnType<typeof useLocale>,
): ReactNode {
  switch (subject.type) {
    case 'unit': {
      const unit = holding.units.find(({ id }) => id === subject.id);
      return unit && <UnitDetails look={unit} owned={unit} />;
    }
    case 'creature':
      return <UnitDetails look={subject.look} />;
    case 'loose': {
      const id = holding.items[subject.index];
      return id && <ItemDetails id={id} />;
    }
    case 'trait':
      return <TraitDetails id={subject.id} />;
    case 'income':
      return <IncomeDetails />;
    case 'augment':
      return (
        <>
          <Heading
            picture={<AugmentIcon id={subject.id} className="size-11" />}
            title={AUGMENTS[subject.id].name[language]}
          />
          <p>{describeAugment(AUGMENTS[subject.id], language)}</p>
        </>
      );
  }
}
