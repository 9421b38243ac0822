'use client';

import { clsx } from 'clsx';
import { Swords } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { use } from 'react';
import { PartyButton, useRoundParts } from '@/components/party/in-round';
import { Button, ButtonLink } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { addresses } from '@/lib/games/autobattler/addresses';
import { SEATS } from '@/lib/games/autobattler/content/figures';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import type { State } from '@/lib/games/autobattler/contract';
import { synergiesOf } from '@/lib/games/autobattler/rules/synergies';
import { Crest, Token, TraitBadge } from './art';
import artStyles from './art.module.css';
import { useGame } from './context';
import { DailyContext } from './daily/context';
import { FightResult } from './details/fight-result';
import { useStandings } from './hud/standings';
import { FriendsLink } from './menu/friends-link';
import { useNewGame } from './menu/use-new-game';
import tableStyles from './table.module.css';
import { useUnitLabel } from './use-unit-label';

export function FinalScreen() {
  const t = useTranslations('autobattler');
  const state = useGame((game) => game.state);
  const placement = state.placement ?? SEATS;
  const half = placement <= SEATS / 2 ? 'top' : 'bottom';
  const verdict = placement === 1 ? 'first' : half;
  const cause = state.ranked ? 'ranked.abandoned' : 'final.cutShort';

  return (
    <div className="m-auto grid w-full max-w-3xl animate-rise gap-5 px-4 pb-8 short:gap-3">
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
      <div className="grid gap-5 sm:grid-cols-2">
        <Ranking />
        {state.last_fight && (
          <section aria-label={t('fight.result')} className="panel flex flex-col gap-2 p-4 text-xs">
            <FightResult report={state.last_fight} />
          </section>
        )}
      </div>
    </div>
  );
}

function WaysOn({ state: { table, difficulty, mode } }: { state: State }) {
  const t = useTranslations('autobattler.menu');
  const { start, isBusy, failure } = useNewGame();
  const back = useRoundParts()?.back;
  const onward = use(DailyContext)?.onward;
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
  const language = useLocale();
  const labelOf = useUnitLabel();
  const synergies = synergiesOf(
    final_board,
    augments.map(({ id }) => id),
  );
  return (
    <>
      <ul className="flex flex-wrap justify-center">
        {final_board.map((unit) => (
          <li key={`${unit.x}:${unit.y}`} aria-label={labelOf(unit)}>
            <Token look={unit} className="size-17" />
          </li>
        ))}
      </ul>
      <ul className="flex flex-wrap justify-center gap-x-3 gap-y-1 font-semibold text-xs">
        {synergies
          .filter(({ tier }) => tier > 0)
          .map(({ trait, tier, count }) => (
            <li key={trait} className="flex items-center gap-1">
              <TraitBadge id={trait} tier={tier} className="size-6" />
              {count} {TRAITS[trait].name[language]}
            </li>
          ))}
      </ul>
    </>
  );
}

function Ranking() {
  const t = useTranslations('autobattler.standings');
  return (
    <ol aria-label={t('title')} className="panel grid min-w-0 grid-cols-1 content-center p-3">
      {useStandings().map(({ seat, name, player_id, isOwn, placement, hp }) => (
        <li
          key={seat}
          className={clsx(
            'flex items-center gap-2 rounded-xl px-2 py-0.5 font-semibold text-sm',
            isOwn && 'bg-night-600',
          )}
        >
          <span className="title w-5 text-2xl">{placement}</span>
          <Crest seat={seat} playerId={player_id} isOwn={isOwn} className="size-7.5" />
          <bdi className="truncate">{name}</bdi>
          {hp > 0 && (
            <span className="ml-auto shrink-0 font-medium text-muted text-xs">
              {t('life', { hp })}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
