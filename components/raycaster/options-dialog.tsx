'use client';

import { useTranslations } from 'next-intl';
import { VolumeSliders } from '@/components/shell/volume-sliders';
import { Dialog } from '@/components/ui/dialog';
import { Slider, Switch } from '@/components/ui/fields';
import { KeyBindings } from '@/components/ui/key-bindings';
import { type Action, actionFor, BINDINGS } from '@/lib/games/raycaster/client/controls';
import { LOOK_PERCENT, useOptions } from '@/lib/games/raycaster/client/options';
import { WEAPON_ORDER } from '@/lib/games/raycaster/content/weapons';

const CHANGEABLE = [
  'forward',
  'back',
  'left',
  'right',
  'turnLeft',
  'turnRight',
  'fire',
  'use',
  'nextWeapon',
  'previousWeapon',
  'map',
  'quickSave',
  'quickLoad',
] as const;

export function OptionsDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations('raycaster');
  const { lookPercent, autoFires } = useOptions();

  return (
    <Dialog title={t('options.title')} onClose={onClose}>
      <div className="grid gap-1">
        <Slider
          label={t('options.look')}
          value={lookPercent}
          {...LOOK_PERCENT}
          step={10}
          unit=" %"
          onChange={(value) => useOptions.setState({ lookPercent: value })}
        />
        <VolumeSliders />
        <Switch
          label={t('actions.autoFire')}
          value={autoFires}
          onChange={(value) => useOptions.setState({ autoFires: value })}
        />
      </div>
      <KeyBindings<Action>
        game="raycaster"
        usual={BINDINGS}
        labels={[
          ...CHANGEABLE.map((action) => [action, t(`actions.${action}`)] as const),
          ...WEAPON_ORDER.map((weapon) => [actionFor(weapon), t(`things.${weapon}`)] as const),
        ]}
      />
      <p className="text-muted text-sm">{t('options.others')}</p>
    </Dialog>
  );
}
