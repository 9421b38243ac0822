import { clsx } from 'clsx';
import { Cloud, Swords, UserPlus, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { HoppingDots } from '@/components/ui/screens';
import { holdOff } from '@/components/ui/stray-presses';
import { portraitOf } from '@/lib/games/dungeon/client/art/heroes';
import { HERO_COLOURS } from '@/lib/games/dungeon/client/art/palette';
import type { PairSession } from '@/lib/games/dungeon/client/coop/pair-session';
import { PLATE } from '../hud/hud-button';
import { FILL, TRACK } from '../hud/vitals';
import { Pixels } from '../pixels';
import { usePlay, usePlayState } from '../use-play';

interface Props {
  readonly session: PairSession;
}

function usePartnerName(session: PairSession): string | undefined {
  return useStore(session.store, ({ room }) => room?.partner?.name);
}

/** The partner's name and health, and the state of the line to them. */
export function PartnerPlate({ session }: Props) {
  const t = useTranslations('dungeon.team');
  const classId = usePlayState(({ partner }) => partner?.classId ?? 'ranger');
  const index = 1 - usePlay().seat.heroIndex;
  const name = usePartnerName(session);
  const health = usePlayState(({ partner }) => partner?.health);
  const pvp = usePlayState((state) => state.pvp);
  if (name === undefined) {
    return null;
  }
  return (
    <section
      aria-label={t('partner')}
      className={clsx(PLATE, 'flex w-36 items-center gap-1.5 px-1.5 py-1 sm:w-50')}
    >
      <Pixels
        sprite={portraitOf(classId, index)}
        className={clsx('h-10 max-sm:hidden', !health && 'opacity-60 grayscale')}
      />
      <div className="flex min-w-0 flex-1 flex-col gap-0.5 text-xs">
        <p className="flex items-center justify-between gap-1 font-bold">
          <span className="truncate">{name}</span>
          {pvp && (
            <span className="flex items-center gap-0.5 text-bad">
              <Swords className="size-3.5" />
              {t('pvp')}
            </span>
          )}
        </p>
        {health === undefined ? (
          <p className="text-muted">{t('away')}</p>
        ) : (
          <>
            {/* biome-ignore lint/a11y/useSemanticElements: it matches the player's own bar */}
            <div
              role="meter"
              aria-label={name}
              aria-valuenow={health}
              className={clsx(TRACK, 'h-3')}
            >
              <div
                className={FILL}
                style={{ width: `${health}%`, background: HERO_COLOURS[index] }}
              />
            </div>
            <LinkState session={session} />
          </>
        )}
      </div>
    </section>
  );
}

function LinkState({ session }: Props) {
  const t = useTranslations('dungeon.team');
  const isDirect = useStore(session.store, (state) => state.isDirect);
  const pingMs = useStore(session.store, (state) => (state.wait ? null : state.pingMs));
  const Icon = isDirect ? Zap : Cloud;
  return (
    <p className="flex items-center gap-1 whitespace-nowrap text-muted tabular-nums">
      <Icon className={clsx('size-3.5 shrink-0', isDirect && 'text-good')} />
      {t(isDirect ? 'direct' : 'relayed')} · {pingMs ?? '–'} ms
    </p>
  );
}

/** Why the run stands still, or what a fallen hero needs. `patience` tells when a wait will end. */
export function TeamNotices({ session, patience }: Props & { patience?: string }) {
  const t = useTranslations('dungeon.team');
  const name = usePartnerName(session) ?? t('partner');
  const wait = useStore(session.store, (state) => state.wait);
  const isMismatched = useStore(session.store, (state) => state.isMismatched);
  const isOffline = useStore(session.store, (state) => !state.isOnline && !state.isDirect);
  const isDown = usePlayState(({ hero }) => hero.health === 0);
  const partnerHealth = usePlayState(({ partner }) => partner?.health);

  if (isMismatched) {
    return (
      <Banner title={t('mismatchTitle')} text={t('mismatch')}>
        <Button look="primary" onClick={() => location.reload()}>
          {t('reload')}
        </Button>
        <GoOnAlone session={session} />
      </Banner>
    );
  }
  if (wait) {
    return (
      <Banner
        title={t('waiting', { name })}
        text={isOffline ? t('offline') : (patience ?? t(wait, { name }))}
      >
        <HoppingDots />
        <GoOnAlone session={session} />
      </Banner>
    );
  }
  if (partnerHealth === undefined || isDown === (partnerHealth === 0)) {
    return null;
  }
  return (
    <p
      role="status"
      className={clsx(
        PLATE,
        'max-w-md border-bad/70 px-3 py-1.5 text-center font-medium text-sm short:text-xs',
      )}
    >
      {t(isDown ? 'down' : 'partnerDown', { name })}
    </p>
  );
}

function Banner({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <div ref={holdOff} data-banner className="absolute inset-x-4 top-[26dvh] z-10 short:top-14">
      <div className="panel pointer-events-auto mx-auto flex max-w-sm animate-rise flex-col items-center gap-4 p-5 text-center short:gap-2 short:p-3">
        <div role="status" className="wrap-anywhere">
          <p className="title text-3xl">{title}</p>
          <p className="mt-1 text-muted text-sm">{text}</p>
        </div>
        {children}
      </div>
    </div>
  );
}

/** For a fallen host it ends the run, and says so. */
function GoOnAlone({ session }: Props) {
  const t = useTranslations('dungeon.team');
  const isOffered = useStore(
    session.store,
    ({ room, wait }) => room?.role === 'host' && wait !== null,
  );
  const isStanding = usePlayState(({ hero }) => hero.health > 0);
  return (
    isOffered && (
      <Button onClick={() => session.goOnAlone()}>{t(isStanding ? 'goOnAlone' : 'giveUp')}</Button>
    )
  );
}

/** The room's part of the pause menu. A party's round has no `onInvite`, and no PvP either. */
export function TeamMenu({
  session,
  onInvite,
  whilePaused,
}: Props & { onInvite?(): void; whilePaused?: ReactNode }) {
  const t = useTranslations('dungeon.team');
  const play = usePlay();
  const room = useStore(session.store, (state) => state.room);
  const wantsDirect = useStore(session.store, (state) => state.wantsDirect);
  const isGuestAtDoor = useStore(session.store, (state) => state.isGuestAtDoor);
  const isRunning = useStore(session.store, ({ wait }) => wait === null);
  const hasPartner = usePlayState(({ partner }) => partner !== null);
  const pvp = usePlayState((state) => state.pvp);

  function switchPvp(isOn: boolean): void {
    session.setPvp(isOn);
    play.publish();
  }

  return (
    <>
      {isGuestAtDoor && (
        <Notice tone="info">{t('atDoor', { name: room?.partner?.name ?? '' })}</Notice>
      )}
      {hasPartner && isRunning ? <Notice tone="info">{t('goesOn')}</Notice> : whilePaused}
      <GoOnAlone session={session} />
      {onInvite && room && !room.partner && (
        <Button onClick={onInvite}>
          <UserPlus />
          {t('invite')}
        </Button>
      )}
      <div className="flex flex-col">
        {onInvite && room?.role === 'host' && (
          <Switch label={t('pvpSwitch')} value={pvp} onChange={switchPvp} />
        )}
        {room?.partner && (
          <>
            <Switch
              label={t('directSwitch')}
              value={wantsDirect}
              onChange={(isOn) => session.setDirect(isOn)}
            />
            <p className="text-muted text-xs">{t('directText')}</p>
          </>
        )}
      </div>
    </>
  );
}
