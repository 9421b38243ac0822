'use client';

import { clsx } from 'clsx';
import { ChartNoAxesColumn, FerrisWheel, Gem, Menu, Skull, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { PartyButton } from '@/components/party/in-round';
import { IconButton } from '@/components/ui/button';
import { range } from '@/lib/engine/math';
import { NO_ATTENTION } from '@/lib/games/autobattler/client/attention';
import { followedIn, isWatching, opponentAt } from '@/lib/games/autobattler/client/table';
import {
  kindOf,
  LAST_ROUND,
  labelOf,
  offersAugments,
  stageOf,
} from '@/lib/games/autobattler/rules/calendar';
import { useGame, usePlay } from '../context';
import styles from '../table.module.css';

const ICONS = { monsters: Skull, duel: Swords, carousel: FerrisWheel };
const ROUNDS = range(LAST_ROUND).map((index) => index + 1);

export function RoundBar() {
  const t = useTranslations('autobattler.round');
  const { session, attention } = usePlay();
  const state = useGame((game) => game.state);
  const report = useGame(({ fight }) => fight?.report);
  const round = report?.round ?? state.round;
  const rival = report ? { seat: report.rival, ghost: report.ghost } : state.next_opponent;
  const kind = kindOf(round);
  const watched = useGame(
    ({ followed }) => isWatching(state) && followedIn(state, report?.seat ?? followed),
  );
  const nameOf = (seat: number | null | undefined) => opponentAt(state, seat)?.name ?? '';
  const agenda =
    watched && kind === 'duel'
      ? t('watched', {
          name: watched.name,
          rival: nameOf(report ? report.rival : watched.next_opponent),
        })
      : t(rival?.ghost ? 'ghost' : kind, { name: nameOf(rival?.seat) });

  function toggleChart(): void {
    attention.setState(NO_ATTENTION);
    session.store.setState(({ isChartOpen }) => ({ isChartOpen: !isChartOpen }));
  }

  return (
    <div className={styles.round} data-shared={state.table !== null}>
      <h2 className="title whitespace-nowrap text-[2.1rem] text-accent short:text-2xl">
        <span className="sr-only">{t('round')} </span>
        {labelOf(round)}
      </h2>
      <div className={styles.agenda}>
        <p className="truncate font-semibold text-xs">
          {agenda}
          {round === LAST_ROUND && ` · ${t('last')}`}
        </p>
        <div aria-hidden className="flex gap-0.5">
          {ROUNDS.filter((each) => stageOf(each) === stageOf(round)).map((each) => {
            const Icon = offersAugments(each) ? Gem : ICONS[kindOf(each)];
            return (
              <Icon
                key={each}
                className={clsx(
                  'size-4.5 rounded p-0.5',
                  each === round && 'bg-accent text-night-950',
                  each < round && 'text-night-500',
                  each > round && 'text-muted',
                )}
              />
            );
          })}
        </div>
      </div>
      <div className="ml-auto flex items-center tight:[&_button]:size-9">
        {state.last_fight && !report && (
          <IconButton label={t('chart')} onClick={toggleChart}>
            <ChartNoAxesColumn />
          </IconButton>
        )}
        <IconButton
          label={t(state.table ? 'sharedMenu' : 'menu')}
          onClick={() => session.setPaused(true)}
        >
          <Menu />
        </IconButton>
        <PartyButton />
      </div>
    </div>
  );
}
