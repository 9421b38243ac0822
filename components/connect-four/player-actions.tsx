'use client';

import { CircleSlash, DoorOpen, Flag, Handshake } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { PartyButton } from '@/components/party/in-round';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { playSound } from '@/lib/canvas/audio';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { UNTIMED_PLIES } from '@/lib/games/connect-four/rules/clocks';
import { MIN_DRAW_DISCS } from '@/lib/games/connect-four/rules/rated';
import { type OnlineProps, opponentName } from './online-props';

const COMPACT = 'flex-col gap-0.5! px-1! text-xs';

/** The ways to end a running game without playing it out. */
export function PlayerActions(props: OnlineProps) {
  const { session, game } = props;
  const t = useTranslations('connect-four.draw');
  const isMyOffer = game.drawOfferBy === game.you;
  const isOfferedToMe = game.drawOfferBy !== null && !isMyOffer;

  useEffect(() => (isOfferedToMe ? playSound(sounds.call) : undefined), [isOfferedToMe]);

  if (isOfferedToMe) {
    return (
      // Below the board, a small phone has room for one row.
      <div className="grid grid-cols-2 items-center gap-2 rounded-2xl border border-accent/70 bg-night-800 p-2 pb-3 *:px-2 tight:portrait:grid-cols-[1fr_auto_auto] tight:portrait:gap-1.5 tight:portrait:text-xs">
        <p
          role="alert"
          className="wrap-anywhere col-span-full text-center font-medium text-sm tight:portrait:col-span-1 tight:portrait:px-0! tight:portrait:text-left tight:portrait:text-xs"
        >
          {t('offered', { name: opponentName(game) })}
          {game.rated && game.ply < MIN_DRAW_DISCS && ` ${t('early', { discs: MIN_DRAW_DISCS })}`}
        </p>
        <Button look="primary" onClick={() => session.act('offer-draw')}>
          {t('accept')}
        </Button>
        <Button onClick={() => session.act('decline-draw')}>{t('decline')}</Button>
      </div>
    );
  }
  const wayOut =
    game.ply < UNTIMED_PLIES && !game.tournamentId ? (
      <GiveUpButton key="call-off" {...props} action="call-off" icon={<CircleSlash />} />
    ) : (
      <GiveUpButton key="leave" {...props} action="leave" icon={<DoorOpen />} />
    );
  return (
    <div className="grid grid-cols-3 gap-1">
      <Button
        look="quiet"
        aria-disabled={isMyOffer}
        className={COMPACT}
        onClick={() => session.act('offer-draw')}
      >
        <Handshake />
        {t(isMyOffer ? 'waiting' : 'offer')}
      </Button>
      <GiveUpButton {...props} action="resign" icon={<Flag />} />
      {game.inRound ? (
        <div className="grid place-items-center">
          <PartyButton />
        </div>
      ) : (
        wayOut
      )}
    </div>
  );
}

function GiveUpButton(
  props: OnlineProps & { action: 'resign' | 'leave' | 'call-off'; icon: ReactNode },
) {
  const { session, game, action, icon } = props;
  const t = useTranslations('connect-four');
  const [isAsking, setAsking] = useState(false);

  const inTournament = action === 'leave' ? 'leave.textInTournament' : 'resign.textInTournament';
  const ownKey = game.tournamentId ? inTournament : (`${action}.text` as const);
  const textKey = game.inRound ? 'resign.textInRound' : ownKey;

  function giveUp(): void {
    setAsking(false);
    session.act(action);
  }

  return (
    <>
      <Button look="quiet" className={COMPACT} onClick={() => setAsking(true)}>
        {icon}
        {t(`${action}.button`)}
      </Button>
      {isAsking && (
        <Dialog title={t(`${action}.title`)} onClose={() => setAsking(false)}>
          <p className="wrap-anywhere text-muted">
            {t(textKey, {
              name: opponentName(game),
            })}
          </p>
          <div className="grid grid-cols-2 gap-3 *:px-2">
            <Button onClick={() => setAsking(false)}>{t('leave.stay')}</Button>
            <Button look="primary" onClick={giveUp}>
              {t(`${action}.confirm`)}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
