'use client';

import { Settings, UserRound, UserRoundPlus, Volume2, VolumeX } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ComponentType, useEffect, useState } from 'react';
import { IconButton, PageLink } from '@/components/ui/button';
import { useContacts } from '@/lib/platform/browser/contacts';
import { usePlayer } from '@/lib/platform/browser/player';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { Picture } from './picture';

import { UpdateNotice } from './update-notice';
import { useFirstRequest } from './use-first-request';

export function Header() {
  const t = useTranslations('site');
  const name = usePlayer(({ player }) => player?.name);
  const requests = useContacts(
    (known) => known?.contacts.filter(({ status }) => status === 'incoming').length ?? 0,
  );
  const isMuted = usePreferences((preferences) => preferences.isMuted);
  const [settings, setSettings] = useState<{
    SettingsDialog: ComponentType<{ onClose(): void }>;
  }>();
  // Its fields and sounds would take the hub past its weight. Without a connection it stays shut.
  const openSettings = () => import('./settings-dialog').then(setSettings, () => undefined);
  const path = usePathname();
  useFirstRequest(path);

  // The header outlasts its page, which an invitation or the Back button can leave under a dialog.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the path is what triggers it
  useEffect(() => () => setSettings(undefined), [path]);

  return (
    <header className="relative mx-auto flex h-16 w-full max-w-6xl shrink-0 items-center gap-0.5 pr-2 pl-4 short:h-11">
      <PageLink
        href="/"
        className="mr-auto flex min-h-11 shrink-0 items-center gap-2.5 rounded-lg pr-2"
      >
        <Picture src="/icon.svg" alt="" width={32} height={32} />
        <span className={`title text-3xl ${requests > 0 ? 'max-[23rem]:sr-only' : ''}`}>
          Spielkiste
        </span>
      </PageLink>
      <PageLink
        href="/profile"
        aria-label={[t('profile.title'), name].filter(Boolean).join(': ')}
        className="flex h-11 min-w-11 items-center justify-center gap-2 rounded-xl px-3 font-medium text-muted text-sm transition-colors hover:bg-night-700 hover:text-cream"
      >
        <span className="max-w-48 truncate max-sm:hidden">{name}</span>
        <UserRound className="size-5 shrink-0" />
      </PageLink>
      {requests > 0 && (
        <PageLink
          href="/profile/friends"
          aria-label={t('profile.requests', { count: requests })}
          className="relative flex size-11 shrink-0 items-center justify-center rounded-xl text-accent hover:bg-night-700"
        >
          <UserRoundPlus className="size-5" />
          <span className="absolute top-2 right-1.5 size-2 rounded-full bg-accent" />
        </PageLink>
      )}
      <IconButton
        label={t(isMuted ? 'settings.unmute' : 'settings.mute')}
        onClick={() => usePreferences.setState({ isMuted: !isMuted })}
      >
        {isMuted ? <VolumeX /> : <Volume2 />}
      </IconButton>
      <IconButton label={t('settings.title')} onClick={openSettings}>
        <Settings />
      </IconButton>
      <UpdateNotice />
      {settings && <settings.SettingsDialog onClose={() => setSettings(undefined)} />}
    </header>
  );
}
