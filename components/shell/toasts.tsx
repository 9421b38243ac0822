'use client';

import { Gamepad2, X } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { ButtonLink, IconButton } from '@/components/ui/button';
import { playSound, type Sound } from '@/lib/canvas/audio';
import { client } from '@/lib/platform/browser/api';
import { friends, useContacts } from '@/lib/platform/browser/contacts';
import { useNewsCount } from '@/lib/platform/browser/news';
import { usePlayer } from '@/lib/platform/browser/player';
import type { Invitation } from '@/lib/platform/friends/contract';
import { gameOfPath } from '@/lib/platform/game-names';
import type { EarnedAchievement } from '@/lib/platform/profile/contract';
import { Badge } from './badge';

const SHOWN_MS = 5000;
const MAX_INVITATIONS = 2;
const CHIME: Sound = [784, 988, 1319].map((hertz, index) => {
  return { wave: 'triangle', hertz, seconds: 0.25, gain: 0.25, delaySeconds: index * 0.09 };
});

const TOAST = 'panel flex animate-rise items-center gap-3 border-accent p-3 short:p-2';

/** New achievements, one after the other, and friends' invitations. */
export default function Toasts() {
  const t = useTranslations('site.toasts');
  const achievement = useNextAchievement();
  const invitations = useInvitations();
  const layer = useRef<HTMLElement>(null);
  const latest = achievement ?? invitations[0];
  const host = useTopmost(invitations.length > 0);

  // Opened anew, a popover also comes above a result dialog.
  useEffect(() => {
    const popover = latest && host && layer.current;
    popover?.showPopover();
    return () => popover?.hidePopover();
  }, [latest, host]);

  return createPortal(
    <section
      ref={layer}
      popover="manual"
      aria-label={t('label')}
      className="pointer-events-none inset-x-0 top-2 bottom-auto mx-auto w-[min(24rem,100vw-1rem)] flex-col gap-3 overflow-visible bg-transparent text-cream open:flex"
    >
      {achievement && (
        <div
          key={achievement.title}
          aria-live="assertive"
          data-game={achievement.game}
          className={TOAST}
        >
          <Badge name={achievement.badge} isEarned />
          <p className="text-muted text-sm">
            <span className="block font-semibold text-accent text-xs">{t('achievement')}</span>
            <strong className="title block font-normal text-2xl text-cream">
              {achievement.title}
            </strong>
            {achievement.text}
          </p>
        </div>
      )}
      {invitations.map((invitation) => (
        <InvitationToast key={invitation.from.id} {...invitation} />
      ))}
    </section>,
    host,
  );
}

/** The topmost modal dialog, or else the page. Nothing outside such a dialog can be pressed. */
function useTopmost(isWatching: boolean): Element {
  const [dialog, setDialog] = useState<Element>();

  useEffect(() => {
    if (!isWatching) {
      return undefined;
    }
    const look = () => setDialog([...document.querySelectorAll('dialog:modal')].at(-1));
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    look();
    return () => observer.disconnect();
  }, [isWatching]);

  return (isWatching && dialog) || document.body;
}

function InvitationToast({ from, path }: Invitation) {
  const t = useTranslations();
  const game = gameOfPath(path);
  const dismiss = () => friends.dismiss(from.id);
  return (
    <div role="alert" data-game={game} className={`${TOAST} pointer-events-auto`}>
      <Gamepad2 className="ml-1 size-7 shrink-0 text-accent" />
      <p className="wrap-anywhere min-w-0 flex-1 text-sm">
        <strong className="block">{t('site.toasts.invites', { name: from.name })}</strong>
        <span className="text-muted">{game && t(`titles.${game}`)}</span>
      </p>
      <ButtonLink look="primary" href={path} onClick={dismiss}>
        {t('site.toasts.join')}
      </ButtonLink>
      <IconButton label={t('site.toasts.decline')} onClick={dismiss}>
        <X />
      </IconButton>
    </div>
  );
}

function useNextAchievement(): EarnedAchievement | undefined {
  const newsCount = useNewsCount();
  const [waiting, setWaiting] = useState<readonly EarnedAchievement[]>([]);
  const [next] = waiting;

  useEffect(() => {
    if (newsCount > 0) {
      client
        .post('/api/profile/news', { body: {} })
        .then(
          (reply) => reply.ok && setWaiting((earlier) => [...earlier, ...reply.data.achievements]),
        );
    }
  }, [newsCount]);

  useEffect(() => {
    if (!next) {
      return undefined;
    }
    playSound(CHIME);
    const timer = setTimeout(() => setWaiting((all) => all.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [next]);

  return next;
}

/** Only a player with friends loads the real-time library for this, and holds a connection. */
function useInvitations(): readonly Invitation[] {
  const playerId = usePlayer(({ player, hasFriends }) =>
    hasFriends && !player?.ban ? player?.id : undefined,
  );
  const path = usePathname();
  const invitations = useContacts((known) => known?.invitations);

  useEffect(() => {
    const life = new AbortController();
    if (playerId) {
      import('@/lib/platform/browser/watch-contacts').then(
        ({ watchContacts }) => watchContacts(playerId, life.signal),
        () => undefined,
      );
    }
    return () => life.abort();
  }, [playerId]);

  return (
    invitations?.filter((invitation) => invitation.path !== path).slice(0, MAX_INVITATIONS) ?? []
  );
}
