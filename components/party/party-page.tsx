'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useContactsWatch } from '@/components/shell/use-contacts-watch';
import { Invite } from '@/components/ui/invite';
import { Panel } from '@/components/ui/panel';
import { usePlayer } from '@/lib/platform/browser/player';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { ConnectionNotice } from './connection-notice';
import { useParty } from './context';
import { Countdown, useIsCounting } from './countdown';
import { FloatingEmotes } from './emotes';
import { Finale } from './finale';
import { GamePicker } from './game-picker';
import { Members } from './members';
import { NextGame } from './next-game';
import { PartyChat } from './party-chat';
import { PartyGate } from './party-gate';
import { PartyHeading } from './party-heading';
import { RoundPanel } from './round-panel';

export function PartyPage({ code, lanOrigin }: { code: string; lanOrigin: string | undefined }) {
  return (
    <PartyGate code={code}>
      <Lobby lanOrigin={lanOrigin} />
    </PartyGate>
  );
}

function Lobby({ lanOrigin }: { lanOrigin: string | undefined }) {
  const t = useTranslations('party');
  const { party, isHost } = useParty();
  const { code, round, podium, members } = party;
  const isCounting = useIsCounting(round);
  useGoingToMatch();
  // For a member's friend request. With friends, every page watches already.
  useContactsWatch(usePlayer(({ player, hasFriends }) => (hasFriends ? undefined : player?.id)));
  const stage = podium ? 'podium' : `${round?.id} ${round?.state}`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is new stands at the top
  useEffect(() => void scrollTo(0, 0), [stage]);

  if (round && isCounting) {
    return <Countdown round={round} />;
  }
  const isBetweenRounds = round?.state !== 'running' && !podium;
  return (
    <div className="mx-auto flex w-full max-w-6xl flex-col gap-4 px-4 pb-10 xl:max-w-[84rem] short:gap-3">
      <PartyHeading lanOrigin={lanOrigin} />
      <ConnectionNotice />
      <div className="grid items-start gap-4 short:sm:grid-cols-[1fr_16rem] lg:grid-cols-[1fr_22rem] xl:grid-cols-[17rem_1fr_19.5rem]">
        <div className="flex min-w-0 flex-col gap-4">
          {members.length === 1 && !round && (
            <Panel title={t('invite.title')} text={t('invite.text')}>
              <Invite code={code} path={partyAddresses.party(code)} lanOrigin={lanOrigin} />
            </Panel>
          )}
          {podium ? (
            <Finale {...podium} lanOrigin={lanOrigin} />
          ) : (
            round && <RoundPanel round={round} />
          )}
          {isBetweenRounds && (isHost ? <GamePicker /> : <NextGame />)}
        </div>
        <div className="flex min-w-0 flex-col gap-4 xl:contents xl:*:first:order-first">
          <Members />
          <Panel title={t('chat')}>
            <PartyChat />
          </Panel>
        </div>
      </div>
      <FloatingEmotes />
    </div>
  );
}

/** Once for each match. The game's page loads while the 3-2-1 runs, and Back leads to the party. */
function useGoingToMatch(): void {
  const router = useRouter();
  const { session, party } = useParty();
  const { matchId, path } = party.round ?? {};
  useEffect(() => {
    if (matchId && path && matchId !== session.enteredMatch) {
      router[session.isPartyBehind ? 'replace' : 'push'](path);
      session.isPartyBehind = true;
    }
  }, [matchId, path, session, router]);
}
