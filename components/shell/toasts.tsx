'use client';

import { clsx } from 'clsx';
import { Gamepad2, X } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { ButtonLink, IconButton } from '@/components/ui/button';
import { playSound } from '@/lib/canvas/audio';
import type { Sound } from '@/lib/canvas/tones';
import { client } from '@/lib/platform/browser/api';
import { friends, useContacts } from '@/lib/platform/browser/contacts';
import { useNewsCount } from '@/lib/platform/browser/news';
import { usePlayer } from '@/lib/platform/browser/player';
import type { Invitation } from '@/lib/platform/friends/contract';
import { kindOfPath, type RoomKind } from '@/lib/platform/game-names';
import type { EarnedAchievement } from '@/lib/platform/profile/contract';
import { Badge } from './badge';
import { useContactsWatch } from './use-contacts-watch';
import { useIsPlaying } from './use-is-playing';
import { useRoundCall } from './use-round-call';
import { useToastPlace } from './use-toast-place';

const SHOWN_MS = 5000;
const READ_MS = 2000;
const CHIME: Sound = [784, 988, 1319].map((hertz, index) => {
  return { wave: 'triangle', hertz, seconds: 0.25, gain: 0.25, delaySeconds: index * 0.09 };
});

const TOAST =
  'flex h-14 items-center gap-2.5 rounded-2xl border border-accent bg-night-800 px-1.5 short:h-10';

/**
 * New achievements and friends' invitations, one at a time, and only where they cover nothing of a
 * game. An achievement also waits until play stops; an invitation has a friend waiting behind it.
 */
export default function Toasts() {
  const t = useTranslations('site.toasts');
  const isPlaying = useIsPlaying();
  const { achievement: next, dismiss } = useAchievements(!isPlaying);
  const invitation = useSummons();
  const due = isPlaying ? undefined : next;
  const place = useToastPlace(Boolean(due ?? invitation));
  const achievement = place?.coversPage ? undefined : due;
  const shown = achievement ?? invitation;
  const layer = useRef<HTMLElement>(null);
  const host = shown && place?.host;

  useEffect(() => {
    const popover = host?.isConnected ? layer.current : undefined;
    popover?.showPopover();
    return () => popover?.hidePopover();
  }, [host]);

  if (!host) {
    return null;
  }
  return createPortal(
    <section
      ref={layer}
      popover="manual"
      aria-label={t('label')}
      className={clsx(
        'pointer-events-none inset-x-0 mx-auto mt-[env(safe-area-inset-top)] mb-[env(safe-area-inset-bottom)] w-[min(26rem,100vw-0.5rem)] overflow-visible bg-transparent text-cream short:w-[min(38rem,100vw-0.5rem)]',
        place.edge === 'top'
          ? 'top-1 short:top-0.5 bottom-auto'
          : 'top-auto bottom-1 short:bottom-0.5',
      )}
    >
      {achievement ? (
        <AchievementToast key={achievement.title} {...achievement} onShown={dismiss} />
      ) : (
        invitation && <InvitationToast key={invitation.path} {...invitation} />
      )}
    </section>,
    host,
  );
}

/** Cut short by the next game, it comes again unless it could be read. */
function AchievementToast(props: EarnedAchievement & { onShown(): void }) {
  const { game, badge, title, text, onShown } = props;
  const t = useTranslations('site.toasts');

  useEffect(() => {
    playSound(CHIME);
    const since = performance.now();
    const timer = setTimeout(onShown, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      if (performance.now() - since > READ_MS) {
        onShown();
      }
    };
  }, [onShown]);

  return (
    <div aria-live="assertive" data-game={game} className={TOAST}>
      <span className="short:-mx-1.5 short:scale-75">
        <Badge name={badge} isEarned />
      </span>
      <p className="grid min-w-0 short:flex short:items-baseline short:gap-3 text-muted text-xs leading-tight">
        <span className="shrink-0 font-semibold text-accent">{t('achievement')}</span>
        <strong className="title shrink-0 font-normal text-cream text-xl">{title}</strong>
        <span className="truncate">{text}</span>
      </p>
    </div>
  );
}

interface Summons {
  readonly title: string;
  readonly game: RoomKind | undefined;
  readonly path: string;
  dismiss(): void;
}

/** A party's round that has begun without the player, or else a friend's invitation. */
function useSummons(): Summons | undefined {
  const t = useTranslations('site.toasts');
  const call = useRoundCall();
  const invitation = useInvitation();
  if (call || !invitation) {
    return call && { ...call, title: t('round') };
  }
  const { from, path } = invitation;
  const dismiss = () => friends.dismiss(from.id);
  return { title: t('invites', { name: from.name }), game: kindOfPath(path), path, dismiss };
}

function InvitationToast({ title, game, path, dismiss }: Summons) {
  const t = useTranslations();
  return (
    <div role="alert" data-game={game} className={`${TOAST} pointer-events-auto`}>
      <Gamepad2 className="ml-1 size-7 shrink-0 text-accent" />
      <p className="grid min-w-0 flex-1 text-sm leading-tight *:truncate">
        <strong>{title}</strong>
        <span className="text-muted">{game && t(`titles.${game}`)}</span>
      </p>
      <ButtonLink
        look="primary"
        className="-mt-1 min-h-10! short:min-h-8! px-4!"
        href={path}
        onClick={dismiss}
      >
        {t('site.toasts.join')}
      </ButtonLink>
      <IconButton label={t('site.toasts.decline')} onClick={dismiss}>
        <X />
      </IconButton>
    </div>
  );
}

/** The server announces each once, so it is asked only when `isQuiet` lets the answer be shown. */
function useAchievements(isQuiet: boolean) {
  const newsCount = useNewsCount();
  const askedAt = useRef(0);
  const [waiting, setWaiting] = useState<readonly EarnedAchievement[]>([]);
  const [achievement] = waiting;

  useEffect(() => {
    if (isQuiet && newsCount > askedAt.current) {
      askedAt.current = newsCount;
      client
        .post('/api/profile/news', { body: {} })
        .then(
          (reply) => reply.ok && setWaiting((earlier) => [...earlier, ...reply.data.achievements]),
        );
    }
  }, [newsCount, isQuiet]);

  const dismiss = useCallback(
    () => setWaiting((all) => all.filter((each) => each !== achievement)),
    [achievement],
  );
  return { achievement, dismiss };
}

/** Only a player with friends loads the real-time library for this, and holds a connection. */
function useInvitation(): Invitation | undefined {
  const playerId = usePlayer(({ player, hasFriends }) =>
    hasFriends && !player?.ban ? player?.id : undefined,
  );
  const path = usePathname();
  const invitations = useContacts((known) => known?.invitations);
  useContactsWatch(playerId);

  return invitations?.find((invitation) => invitation.path !== path);
}
