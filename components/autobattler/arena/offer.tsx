'use client';

import { clsx } from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { isLocked } from '@/lib/games/autobattler/client/session';
import { opponentAt } from '@/lib/games/autobattler/client/table';
import { ITEMS } from '@/lib/games/autobattler/content/items';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import { UNITS } from '@/lib/games/autobattler/content/units';
import type { State } from '@/lib/games/autobattler/contract';
import { AugmentIcon, Crest, ItemIcon, Token } from '../art';
import { useExplained, useGame, usePlay } from '../context';
import { InfoButton } from '../details/info-button';
import { useStandings } from '../hud/standings';
import styles from './arena.module.css';

/** The choice of an augment or of a carousel prize. It folds away to show the board. */
export function Offer() {
  const t = useTranslations('autobattler.offer');
  const { phase, round, augment_offer, carousel_offer } = useGame(({ state }) => state);
  const isPlayedFor = useGame(({ autoRounds, fight }) => autoRounds > 0 || fight !== null);
  const [folded, setFolded] = useState<string>();
  const isShared = useGame(({ state }) => state.table !== null);
  const picker = useGame(({ state }) => opponentAt(state, state.carousel_queue[0]));
  // It opens again when the player's turn comes.
  const occasion = `${round} ${picker === undefined}`;
  const isFolded = folded === occasion;
  const chosen = useGame(({ state }) => state.augments);
  const showsChosen = phase === 'augment' && chosen.length > 0;

  if (isPlayedFor || (phase !== 'augment' && phase !== 'carousel')) {
    return null;
  }
  const ownTitle = t(isShared && phase === 'carousel' ? 'yourTurn' : phase);
  const title = picker ? t('turn', { name: picker.name }) : ownTitle;
  if (isFolded) {
    return (
      <Button
        look="primary"
        className="absolute top-[18%] z-20"
        onClick={() => setFolded(undefined)}
      >
        <ChevronDown />
        {title}
      </Button>
    );
  }
  return (
    <section aria-label={t(phase)} className={styles.offer} data-waiting={picker !== undefined}>
      <h2
        aria-live="polite"
        className={clsx(
          'title wrap-anywhere text-center text-4xl tight:px-6 tight:text-2xl',
          picker ? 'tight:text-lg! tight:leading-none' : 'text-accent',
          showsChosen && 'tight:px-0! tight:text-left tight:text-xl! tight:leading-6',
        )}
      >
        {title}
      </h2>
      {isShared && carousel_offer && <Queue />}
      {augment_offer && <Augments offer={augment_offer} />}
      {showsChosen && (
        <ul
          aria-label={t('chosen')}
          className="flex flex-wrap items-center justify-center gap-x-2 text-xs tight:absolute tight:top-0 tight:right-9 tight:gap-0"
        >
          <li aria-hidden className="text-muted tight:hidden">
            {t('chosen')}
          </li>
          {chosen.map((augment) => (
            <Chosen key={augment.id} {...augment} />
          ))}
        </ul>
      )}
      {carousel_offer && (
        <div className="flex flex-wrap justify-center gap-1.5">
          {carousel_offer.map((prize, index) => (
            <Prize
              // biome-ignore lint/suspicious/noArrayIndexKey: those that move up must not inherit a press
              key={`${index}/${carousel_offer.length}`}
              prize={prize}
              index={index}
              isOnHold={picker !== undefined}
            />
          ))}
        </div>
      )}
      <button
        type="button"
        onClick={() => setFolded(occasion)}
        className="mx-auto flex min-h-8 items-center gap-1 rounded-lg px-3 font-semibold text-muted text-sm hover:text-cream tight:absolute tight:top-0 tight:right-0"
      >
        <ChevronUp className="size-4" />
        <span className="tight:sr-only">{t('fold')}</span>
      </button>
    </section>
  );
}

function Queue() {
  const t = useTranslations('autobattler.offer');
  const queue = useGame(({ state }) => state.carousel_queue);
  const standings = useStandings();
  return (
    <ol aria-label={t('queue')} className="flex justify-center gap-1 tight:hidden">
      {queue
        .flatMap((seat) => standings.find((standing) => standing.seat === seat) ?? [])
        .map(({ seat, name, player_id, isOwn }) => (
          <li
            key={seat}
            aria-label={name}
            className={clsx('rounded-lg', isOwn && 'ring-2 ring-good')}
          >
            <Crest seat={seat} playerId={player_id} className="size-6" />
          </li>
        ))}
    </ol>
  );
}

function Augments({ offer }: { offer: NonNullable<State['augment_offer']> }) {
  const { session } = usePlay();
  const isBusy = useGame(isLocked);
  return offer.map(({ id, name, text }, index) => (
    <button
      key={id}
      type="button"
      aria-disabled={isBusy}
      onClick={() => session.order({ action: 'pick_augment', index })}
      className={clsx(
        styles.choice,
        'flex items-center gap-3 p-[2.2cqmin] text-left tight:gap-2 tight:py-1',
      )}
      style={{ animationDelay: `${index * 70}ms` }}
    >
      <AugmentIcon id={id} className="size-[15cqmin]" />
      <span>
        <span className="title block text-2xl tight:text-xl">{name}</span>
        <span className="block text-[length:clamp(0.7rem,3.3cqmin,0.9rem)] text-muted leading-snug tight:leading-tight">
          {text}
        </span>
      </span>
    </button>
  ));
}

function Chosen({ id, name }: State['augments'][number]) {
  return (
    <li>
      <button
        type="button"
        {...useExplained({ type: 'augment', id })}
        className="flex min-h-8 min-w-8 items-center justify-center gap-1 rounded-lg font-semibold"
      >
        <AugmentIcon id={id} className="size-7" />
        <span className="tight:sr-only">{name}</span>
      </button>
    </li>
  );
}

function Prize({
  prize: { kind, name, item },
  index,
  isOnHold,
}: {
  prize: NonNullable<State['carousel_offer']>[number];
  index: number;
  /** It is another's turn, so a press only explains it. */
  isOnHold: boolean;
}) {
  const language = useLocale();
  const { session, attention } = usePlay();
  const isBusy = useGame(isLocked);
  const look = { kind, stars: 1, items: [] };
  const explained = useExplained({ type: 'creature', look: { ...look, items: [item] } });

  function take(): void {
    attention.setState({ hovered: null, chosen: null });
    session.order({ action: 'pick_carousel', index });
  }

  return (
    <div className="relative w-[31.5%]">
      <button
        type="button"
        aria-disabled={isBusy || isOnHold}
        {...explained}
        onClick={isOnHold ? explained.onClick : take}
        className={clsx(styles.choice, 'grid w-full justify-items-center px-1 pb-1 leading-tight')}
        style={{ animationDelay: `${index * 40}ms` }}
      >
        <span className="relative">
          <Token look={look} className="size-[14.5cqmin]" />
          <ItemIcon
            id={item}
            className="absolute -right-[4cqmin] bottom-[1cqmin] size-[6.5cqmin]"
          />
        </span>
        <span className="font-bold text-[length:clamp(0.7rem,3.2cqmin,0.9rem)]">{name}</span>
        <span className="max-w-full truncate text-[length:clamp(0.6rem,2.5cqmin,0.75rem)] text-muted">
          {UNITS[kind].traits.map((trait) => TRAITS[trait].name[language]).join(' · ')}
        </span>
        <span className="sr-only">{ITEMS[item].name[language]}</span>
      </button>
      <InfoButton name={name} onClick={explained.onClick} />
    </div>
  );
}
