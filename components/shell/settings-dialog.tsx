'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useOptimistic, useTransition } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Choice, Switch } from '@/components/ui/fields';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { LANGUAGE_COOKIE, type Language } from '@/lib/platform/language';
import { DAY, SECOND } from '@/lib/platform/time';
import { NoticeLinks } from './notice-links';
import { VolumeSliders } from './volume-sliders';

const LANGUAGE_OPTIONS = [
  { value: 'de', label: <span lang="de">Deutsch</span> },
  { value: 'en', label: <span lang="en">English</span> },
] as const;

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations('site.settings');
  const router = useRouter();
  const [language, showLanguage] = useOptimistic(useLocale());
  const [, startTransition] = useTransition();
  const { isMuted, lessMotion } = usePreferences();

  function chooseLanguage(chosen: Language): void {
    const maxAge = (400 * DAY) / SECOND;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on a LAN's plain HTTP
    document.cookie = `${LANGUAGE_COOKIE}=${chosen}; Path=/; Max-Age=${maxAge}; SameSite=Lax`;
    startTransition(() => {
      showLanguage(chosen);
      router.refresh();
    });
  }

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Choice
        label={t('language')}
        value={language}
        options={LANGUAGE_OPTIONS}
        onChange={chooseLanguage}
      />
      <div className="flex flex-col gap-1">
        <VolumeSliders />
        <Switch
          label={t('sound')}
          value={!isMuted}
          onChange={(isOn) => usePreferences.setState({ isMuted: !isOn })}
        />
        <Switch
          label={t('lessMotion')}
          value={lessMotion}
          onChange={(isOn) => usePreferences.setState({ lessMotion: isOn })}
        />
      </div>
      <NoticeLinks className="-my-3 short:-my-2" onFollow={onClose} />
    </Dialog>
  );
}
