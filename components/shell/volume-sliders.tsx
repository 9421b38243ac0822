import { useTranslations } from 'next-intl';
import { Slider } from '@/components/ui/fields';
import { playSound } from '@/lib/canvas/audio';
import type { Sound } from '@/lib/canvas/tones';
import { usePreferences } from '@/lib/platform/browser/preferences';

const SAMPLE: Sound = [{ wave: 'triangle', hertz: 660, seconds: 0.15, gain: 0.4 }];

export function VolumeSliders() {
  const t = useTranslations('site.settings');
  const preferences = usePreferences();

  return (
    <div className="grid grid-cols-2 gap-x-5">
      {(['volume', 'musicVolume'] as const).map((name) => (
        <Slider
          key={name}
          label={t(name)}
          value={Math.round(preferences[name] * 100)}
          min={0}
          max={100}
          step={5}
          unit=" %"
          onChange={(percent) => {
            usePreferences.setState({ [name]: percent / 100, isMuted: false });
            // No music may be playing just now, so its slider too answers at the chosen level.
            playSound(SAMPLE, 1, 0, percent / 100);
          }}
        />
      ))}
    </div>
  );
}
