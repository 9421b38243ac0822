'use client';

import { Users } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ComponentType, useEffect, useMemo, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { LoadingScreen } from '@/components/ui/screens';
import { useNow } from '@/components/ui/use-now';
import type { GameName } from '@/lib/platform/game-names';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { SECOND } from '@/lib/platform/time';
import { useParty } from './context';
import { Countdown, useIsCounting } from './countdown';
import { RoundContext } from './in-round';
import { PartyGate } from './party-gate';
import { PartySheet, SheetButton } from './party-sheet';
import { RivalsLine } from './rivals-line';

/** How long a finished match stays on the screen. */
const LINGER_MS = 5 * SECOND;

export interface Match {
  readonly roundId: string;
  readonly matchId: string;
}

interface RoundPageProps {
  readonly game: GameName;
  readonly code: string;
  /** The game's screen. It appears after the 3-2-1, and anew for each match. */
  readonly screen: ComponentType<Match>;
}

/**
 * The page `/<game>/party/[code]`, under a `RoundTexts`. It keeps the player in their present match,
 * and takes them back to the party when they have none. The screen places the parts of `in-round.tsx`.
 */
export function RoundPage({ code, ...rest }: RoundPageProps) {
  return (
    <PartyGate code={code}>
      <CurrentMatch {...rest} />
    </PartyGate>
  );
}

function CurrentMatch({ game, screen: Screen }: Omit<RoundPageProps, 'code'>) {
  const { round, code } = useParty().party;
  const { shown, isLingering, leavesAt, setHeld } = useShownMatch(game);
  const isCounting = useIsCounting(round);
  const [isCovered, setCovered] = useState(false);

  const parts = useMemo(
    () => ({
      button: <SheetButton onClick={() => setCovered(true)} />,
      rivals: <RivalsLine />,
      back: <BackLink code={code} leavesAt={leavesAt} />,
      isCovered,
      isOver: isLingering,
      setHeld,
    }),
    [code, leavesAt, isCovered, isLingering, setHeld],
  );
  // Scores arrive every other second, and must not render the game again.
  const playing = useMemo(
    () => shown && <Screen key={shown.matchId} {...shown} />,
    [Screen, shown],
  );

  if (round && isCounting) {
    return <Countdown round={round} />;
  }
  return (
    <RoundContext value={parts}>
      {playing ?? <LoadingScreen />}
      {isCovered && <PartySheet onClose={() => setCovered(false)} />}
    </RoundContext>
  );
}

/** A match lingers after its end, or for as long as its screen holds it. Then the page leaves. */
function useShownMatch(game: GameName) {
  const router = useRouter();
  const { session, party } = useParty();
  const { round, code } = party;
  const matchId = round?.game === game ? round.matchId : null;
  const [shown, show] = useState<Match>();
  const [isHeld, setHeld] = useState(false);
  const [leavesAt, setLeavesAt] = useState<number>();
  const isOfRound = shown !== undefined && shown.roundId === round?.id;
  const isKept = isOfRound && isHeld;
  const isLingering = isOfRound && !matchId;
  if (round && matchId && matchId !== shown?.matchId && !isKept) {
    show({ roundId: round.id, matchId });
  }

  useEffect(() => {
    setLeavesAt(isLingering && !isKept ? Date.now() + LINGER_MS : undefined);
    session.enteredMatch = matchId ?? session.enteredMatch;
    if (matchId || isKept) {
      return undefined;
    }
    const leave = () => router.replace(partyAddresses.party(code));
    const timer = setTimeout(leave, isLingering ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [matchId, isLingering, isKept, session, router, code]);

  return { shown, isLingering, leavesAt, setHeld };
}

function BackLink({ code, leavesAt }: { code: string; leavesAt: number | undefined }) {
  const t = useTranslations('party.round');
  const now = useNow(leavesAt === undefined ? null : 250);
  return (
    <ButtonLink look="primary" href={partyAddresses.party(code)} replace>
      <Users />
      {t('back')}
      {leavesAt !== undefined && (
        <span aria-hidden className="tabular-nums opacity-75">
          {Math.max(1, Math.min(LINGER_MS / SECOND, Math.ceil((leavesAt - now) / SECOND)))}
        </span>
      )}
    </ButtonLink>
  );
}
