'use client';

import { Lightbulb } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { Notice, useFailureText } from '@/components/ui/notice';
import { isLocked, type SessionState } from '@/lib/games/autobattler/client/session';
import { hasBoardRoom } from '@/lib/games/autobattler/rules/roster';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { useAttention, useGame, usePlay } from '../context';

const COMPLAINT_MS = 3500;

/** Each is shown while it applies, until the player has once done what it says. */
const HINTS = [
  ['buy', ({ holding }) => holding.gold > 0],
  ['move', ({ holding }) => hasBoardRoom(holding) && !holding.units.every(isOnBoard)],
  ['next', () => true],
  ['equip', ({ holding }) => holding.items.length > 0 && holding.units.length > 0],
  ['scout', ({ state }) => state.round_kind === 'duel'],
  ['buy_xp', ({ state, holding }) => state.round > 5 && holding.gold >= 10],
  ['sell', ({ holding }) => holding.units.filter((unit) => !isOnBoard(unit)).length > 6],
] as const satisfies readonly (readonly [string, (game: SessionState) => boolean])[];

/** One line over the far edge of the arena: a lost connection, a refusal, or a hint. */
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
  return (
    <>
      <div className="pointer-events-none absolute inset-x-[6%] top-[4%] z-40 grid justify-center gap-2">
        {isOffline && <Notice tone="offline">{t('arena.offline')}</Notice>}
        {cause && (
          <Notice tone="bad">
            {typeof cause === 'string' ? t(`refusals.${cause}`) : textOf(cause)}
          </Notice>
        )}
      </div>
      {!isOffline && !cause && <Hint />}
    </>
  );
}

function Hint() {
  const t = useTranslations('autobattler.hints');
  const learned = usePreferences((preferences) => preferences.learned);
  const isScouting = useAttention(({ scouted }) => scouted !== null);
  const hint = useGame((game) =>
    isLocked(game) || game.state.phase !== 'planning'
      ? undefined
      : HINTS.find(
          ([name, applies]) => !learned.includes(`autobattler.${name}`) && applies(game),
        )?.[0],
  );
  return (
    hint &&
    !isScouting && (
      <p
        key={hint}
        role="status"
        className="pointer-events-none absolute inset-x-[9%] top-[6%] z-2 flex animate-rise items-center gap-2.5 rounded-xl border border-accent/60 bg-night-950/90 px-3 py-2 font-medium text-[length:clamp(0.7rem,3.6cqmin,0.9rem)] leading-snug"
      >
        <Lightbulb className="size-5 shrink-0 text-accent" />
        {t(hint)}
      </p>
    )
  );
}
