'use client';

import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useOptimistic, useTransition } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Choice, Slider, Switch } from '@/components/ui/fields';
import { playSound, type Sound } from '@/lib/canvas/audio';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { LANGUAGE_COOKIE, type Language } from '@/lib/platform/language';
import { DAY, SECOND } from '@/lib/platform/time';
import { NoticeLinks } from './notice-links';

const LANGUAGE_OPTIONS = [
  { value: 'de', label: <span lang="de">Deutsch</span> },
  { value: 'en', label: <span lang="en">English</span> },
] as const;

const SAMPLE: Sound = [{ wave: 'triangle', hertz: 660, seconds: 0.15, gain: 0.4 }];

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations('site.settings');
  const router = useRouter();
  const [language, showLanguage] = useOptimistic(useLocale());
  const [, startTransition] = useTransition();
  const { volume, isMuted, lessMotion } = usePreferences();

  function chooseLanguage(chosen: Language): void {
    const maxAge = (400 * DAY) / SECOND;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on a LAN's plain HTTP
    document.cookie = `${LANGUAGE_COOKIE}=${chosen}; Path=/; Max-Age=${maxAge}; SameSite=Lax`;
    startTransition(() => {
      showLanguage(chosen);
      router.refresh();
    });
  }

  function changeVolume(percent: number): void {
    usePreferences.setState({ volume: percent / 100, isMuted: false });
    playSound(SAMPLE);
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
        <Slider
          label={t('volume')}
          value={Math.round(volume * 100)}
          min={0}
          max={100}
          step={5}
          unit=" %"
          onChange={changeVolume}
        />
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
