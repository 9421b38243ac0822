'use client';

import { Hourglass, Lightbulb } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Notice, useFailureText } from '@/components/ui/notice';
import { isLocked, type SessionState } from '@/lib/games/autobattler/client/session';
import { companyOf, opponentAt } from '@/lib/games/autobattler/client/table';
import { hasBoardRoom } from '@/lib/games/autobattler/rules/roster';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { useAttention, useGame, usePlay } from '../context';
import { useIsTaught } from '../lesson/use-lesson';

const COMPLAINT_MS = 3500;
const WELCOME_BACK_MS = 6000;

/** Each is shown while it applies, until the player has once done what it says. */
const HINTS = [
  ['buy', ({ holding }) => holding.gold > 0],
  ['move', ({ holding }) => hasBoardRoom(holding) && !holding.units.every(isOnBoard)],
  ['next', ({ state, holding }) => !state.table && holding.units.some(isOnBoard)],
  ['ready', ({ state, holding }) => state.table !== null && holding.units.some(isOnBoard)],
  ['equip', ({ holding }) => holding.items.length > 0 && holding.units.length > 0],
  ['scout', ({ state }) => state.round_kind === 'duel'],
  ['buy_xp', ({ state, holding }) => state.round > 5 && holding.gold >= 10],
  ['sell', ({ holding }) => holding.units.filter((unit) => !isOnBoard(unit)).length > 6],
] as const satisfies readonly (readonly [string, (game: SessionState) => boolean])[];

/** One line over the far edge of the arena: a lost connection, a refusal, who is awaited, or a hint. */
export function Messages() {
  const t = useTranslations('autobattler');
  const textOf = useFailureText();
  const { session } = usePlay();
  const isOffline = useGame((game) => game.isOffline);
  const complaint = useGame((game) => game.complaint);

  useEffect(() => {
    const timer =
      complaint && setTimeout(() => session.store.setState({ complaint: null }), COMPLAINT_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [session, complaint]);

  const cause = complaint?.cause;
  const isShared = useGame(({ state }) => state.table !== null);
  const missed = useMissedRounds();
  const missedText = useGame(({ state }) => (state.ranked ? 'ranked.missed' : 'table.missed'));
  return (
    <>
      <div className="pointer-events-none absolute inset-x-[6%] top-[4%] z-40 grid justify-center gap-2">
        {isOffline && (
          <Notice tone="offline">{t(isShared ? 'table.offline' : 'arena.offline')}</Notice>
        )}
        {missed > 0 && <Notice tone="info">{t(missedText, { count: missed })}</Notice>}
        {cause && (
          <Notice tone="bad">
            {typeof cause === 'string' ? t(`refusals.${cause}`) : textOf(cause)}
          </Notice>
        )}
      </div>
      {!isOffline && !cause && missed === 0 && <Hint />}
    </>
  );
}

/** The rounds that a bot has played for the player, for a moment after it has played another. */
function useMissedRounds(): number {
  const missed = useGame(({ state }) => state.table?.missed_rounds ?? 0);
  // It would cover an offer or a fight, and so waits for those.
  const isClear = useGame((game) => !isLocked(game) && game.state.phase === 'planning');
  const [told, setTold] = useState(0);
  useEffect(() => {
    const timer = isClear ? setTimeout(() => setTold(missed), WELCOME_BACK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [missed, isClear]);
  return isClear && missed > told ? missed : 0;
}

function Hint() {
  const t = useTranslations('autobattler');
  const language = useLocale();
  const learned = usePreferences((preferences) => preferences.learned);
  const isScouting = useAttention(({ scouted }) => scouted !== null);
  const game = useGame((all) => all);
  const { state } = game;
  if (useIsTaught() || isScouting || isLocked(game) || state.phase !== 'planning') {
    return null;
  }

  const picker = opponentAt(state, state.carousel_queue[0]);
  const awaited = state.ready ? companyOf(state).filter(({ ready }) => !ready) : [];
  if (picker || awaited.length > 0) {
    const names = new Intl.ListFormat(language).format(awaited.map(({ name }) => name));
    return (
      <Line icon={<Hourglass />}>
        {picker ? t('offer.turn', { name: picker.name }) : t('table.waiting', { names })}
      </Line>
    );
  }
  const [hint] =
    HINTS.find(([name, applies]) => !learned.includes(`autobattler.${name}`) && applies(game)) ??
    [];
  return (
    hint && (
      <Line key={hint} icon={<Lightbulb />}>
        {t(`hints.${hint}`)}
      </Line>
    )
  );
}

function Line({ icon, children }: { icon: ReactNode; children: string }) {
  return (
    <p
      role="status"
      className="pointer-events-none absolute inset-x-[4%] top-[7%] z-2 flex animate-rise items-center gap-2.5 rounded-xl border border-accent/60 bg-night-950/90 px-3 py-2 tight:py-1 font-medium text-[length:clamp(0.7rem,3.6cqmin,0.9rem)] leading-snug [&>svg]:size-5 [&>svg]:shrink-0 [&>svg]:text-accent"
    >
      {icon}
      <span className="wrap-anywhere">{children}</span>
    </p>
  );
}
