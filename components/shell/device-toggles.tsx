import { Maximize, Vibrate, VibrateOff, Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { canVibrate, setFullscreen, vibrate } from '@/lib/canvas/screen';
import { usePreferences } from '@/lib/platform/browser/preferences';

/** Sound, full screen and vibration, for the pause menu of a game that covers the header. */
export function DeviceToggles() {
  const t = useTranslations('site.settings');
  const { isMuted, hasVibration } = usePreferences();
  const isFullscreen = useSyncExternalStore(watchFullscreen, () => !!document.fullscreenElement);

  return (
    <div className="flex gap-2">
      <Toggle isOn={!isMuted} onChange={(isOn) => usePreferences.setState({ isMuted: !isOn })}>
        {isMuted ? <VolumeX /> : <Volume2 />}
        {t('sound')}
      </Toggle>
      {document.fullscreenEnabled && (
        <Toggle
          isOn={isFullscreen}
          onChange={(isOn) => {
            usePreferences.setState({ hasFullscreen: isOn });
            setFullscreen(isOn);
          }}
        >
          <Maximize />
          {t('fullscreen')}
        </Toggle>
      )}
      {canVibrate() && (
        <Toggle
          isOn={hasVibration}
          onChange={(isOn) => {
            usePreferences.setState({ hasVibration: isOn });
            vibrate('tap');
          }}
        >
          {hasVibration ? <Vibrate /> : <VibrateOff />}
          {t('vibration')}
        </Toggle>
      )}
    </div>
  );
}

interface ToggleProps {
  readonly isOn: boolean;
  readonly children: ReactNode;
  onChange(isOn: boolean): void;
}

function Toggle({ isOn, children, onChange }: ToggleProps) {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      onClick={() => onChange(!isOn)}
      className="flex min-h-11 flex-1 flex-wrap items-center justify-center gap-x-1.5 rounded-xl border-2 border-night-600 border-dashed px-1 py-1 font-semibold text-muted text-xs hover:text-cream aria-pressed:border-accent/70 aria-pressed:border-solid aria-pressed:bg-night-700 aria-pressed:text-cream [&>svg]:size-4"
    >
      {children}
    </button>
  );
}

function watchFullscreen(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}
