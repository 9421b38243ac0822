'use client';

import { clsx } from 'clsx';
import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Suspense, use, useEffect } from 'react';
import { PartyButton, useRoundParts } from '@/components/party/in-round';
import { Button, ButtonLink } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/autobattler/addresses';
import { SEATS } from '@/lib/games/autobattler/content/figures';
import type { State } from '@/lib/games/autobattler/contract';
import { Token } from './art';
import artStyles from './art.module.css';
import { useGame } from './context';
import { ActiveTraits } from './details/active-traits';
import { FriendsLink } from './menu/friends-link';
import { useNewGame } from './menu/use-new-game';
import { onDemand } from './on-demand';
import tableStyles from './table.module.css';
import { useUnitLabel } from './use-unit-label';
import { VariantContext } from './variant';

const Review = onDemand(() => import('./review/review'));

export function FinalScreen() {
  const t = useTranslations('autobattler');
  const state = useGame((game) => game.state);
  const placement = state.placement ?? SEATS;
  const half = placement <= SEATS / 2 ? 'top' : 'bottom';
  const verdict = placement === 1 ? 'first' : half;
  const cause = state.ranked ? 'ranked.abandoned' : 'final.cutShort';

  // On a short screen, the table has scrolled the site's header away.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  return (
    <div className="m-auto grid w-full max-w-5xl grid-cols-1 animate-rise gap-5 px-4 pb-8 short:gap-3">
      <div className={tableStyles.backdrop} />
      <div className="grid justify-items-center gap-2 text-center">
        <div className="flex items-center gap-4">
          <span
            aria-hidden
            className={clsx(artStyles.medal, 'title')}
            data-verdict={state.autoplayed ? 'bottom' : verdict}
          >
            {placement}
          </span>
          <div className="text-left">
            <h1 className="title text-5xl sm:text-6xl">{t('final.place', { placement })}</h1>
            <p className="text-muted">
              {state.autoplayed
                ? t(state.table ? 'final.stoodIn' : 'autoplay.uncounted')
                : t(state.cut_short ? cause : `final.${verdict}`, { stage: state.stage })}
            </p>
          </div>
        </div>
        <Team state={state} />
      </div>
      <WaysOn state={state} />
      <Suspense fallback={<LoadingScreen />}>
        <Review />
      </Suspense>
    </div>
  );
}

function WaysOn({ state: { table, difficulty, mode } }: { state: State }) {
  const t = useTranslations('autobattler.menu');
  const { start, isBusy, failure } = useNewGame();
  const back = useRoundParts()?.back;
  const onward = use(VariantContext)?.onward;
  if (onward) {
    return onward;
  }
  if (back) {
    return (
      <div className="flex items-center justify-center gap-3">
        {back}
        <PartyButton />
      </div>
    );
  }
  return (
    <>
      <div
        className={clsx(
          'mx-auto grid w-full max-w-sm gap-3',
          table ? 'grid-cols-[1fr_auto]' : 'grid-cols-2',
        )}
      >
        {table ? (
          <FriendsLink look="primary" />
        ) : (
          <Button look="primary" isBusy={isBusy} onClick={() => start(difficulty, mode)}>
            <Swords />
            {t('newGame')}
          </Button>
        )}
        <ButtonLink href={addresses.menu}>{t('toMenu')}</ButtonLink>
      </div>
      <FailureNotice failure={failure} />
    </>
  );
}

function Team({ state: { final_board, augments } }: { state: State }) {
  const labelOf = useUnitLabel();
  return (
    <>
      <ul className="flex flex-wrap justify-center">
        {final_board.map((unit) => (
          <li key={`${unit.x}:${unit.y}`} aria-label={labelOf(unit)}>
            <Token look={unit} className="size-17" />
          </li>
        ))}
      </ul>
      <ActiveTraits
        units={final_board}
        augments={augments.map(({ id }) => id)}
        className="justify-center"
      />
    </>
  );
}
