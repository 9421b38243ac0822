'use client';

import { useTranslations } from 'next-intl';
import { ActionScreen } from '@/components/shell/action-screen';
import { usePlaying } from '@/components/shell/use-playing';
import { linkTo, QrCode } from '@/components/ui/invite';
import { Panel } from '@/components/ui/panel';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { ConnectionNotice } from './connection-notice';
import { useParty } from './context';
import { Countdown, useIsCounting } from './countdown';
import { FloatingEmotes } from './emotes';
import { Finale } from './finale';
import { Members } from './members';
import { NextGame } from './next-game';
import { PartyGate } from './party-gate';
import { RoundPanel } from './round-panel';
import { Standings } from './standings';

/** Nobody scrolls a television, so with more members than this everything shrinks. */
const ROOMY_MEMBERS = 9;
const CROWDED_ZOOM = 0.7;

export function BigScreen({ code, lanOrigin }: { code: string; lanOrigin: string | undefined }) {
  return (
    <PartyGate code={code} isScreen>
      <Screen lanOrigin={lanOrigin} />
    </PartyGate>
  );
}

function Screen({ lanOrigin }: { lanOrigin: string | undefined }) {
  const t = useTranslations();
  const { code, round, podium, members, isLocked } = useParty().party;
  const isCounting = useIsCounting(round);
  const link = linkTo(partyAddresses.party(code), lanOrigin);
  const running = round?.state === 'running' && round;
  usePlaying(true);

  if (round && isCounting) {
    return <Countdown round={round} />;
  }
  return (
    <ActionScreen className="touch-auto! overflow-y-auto!">
      <div
        style={{ zoom: members.length > ROOMY_MEMBERS ? CROWDED_ZOOM : 1 }}
        className="grid items-start gap-4 p-4 md:grid-cols-[1fr_minmax(20rem,30%)]"
      >
        <div className="flex min-w-0 flex-col gap-4">
          <ConnectionNotice />
          {podium && <Finale {...podium} lanOrigin={lanOrigin} />}
          {running && <RoundPanel round={running} hasStandings={false} />}
          {!podium && !running && <NextGame />}
          {!podium && <Members />}
        </div>
        <div className="flex min-w-0 flex-col gap-4 max-md:order-first">
          <div className="panel flex items-center gap-4 p-4">
            <QrCode
              text={link}
              label={t('site.invite.qr')}
              className="size-28 shrink-0 xl:size-36"
            />
            <div className="min-w-0">
              <p className="wrap-anywhere text-muted text-sm">
                {isLocked
                  ? t('party.menu.locked')
                  : t('party.screen.join', { site: new URL(link).host })}
              </p>
              <h1 className="title whitespace-nowrap text-5xl text-accent xl:text-6xl">
                {code.slice(0, 3)} {code.slice(3)}
              </h1>
            </div>
          </div>
          {round && !podium && (
            <div data-game={round.game} className="contents">
              <Panel title={t('party.round.number', { number: round.number })}>
                <Standings round={round} />
              </Panel>
            </div>
          )}
        </div>
        <FloatingEmotes />
      </div>
    </ActionScreen>
  );
}
