'use client';

import { Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { DeviceToggles } from '@/components/shell/device-toggles';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { applyKeyChoices } from '@/lib/canvas/key-choices';
import { BINDINGS } from '@/lib/games/raycaster/client/controls';
import type { RunSession } from '@/lib/games/raycaster/client/run-session';
import { OptionsButton } from './dialog-buttons';
import { OptionsDialog } from './options-dialog';

interface RunPauseProps {
  readonly session: RunSession;
  readonly note: string;
  /** Places the button for the options among its own. */
  children(options: ReactNode): ReactNode;
}

export function RunPause({ session, note, children }: RunPauseProps) {
  const t = useTranslations('raycaster.pause');
  const [showsOptions, setShowsOptions] = useState(false);
  return showsOptions ? (
    <OptionsDialog onClose={() => setShowsOptions(false)} />
  ) : (
    <Dialog
      title={t('title')}
      closeKeys={applyKeyChoices('raycaster', BINDINGS).pause.keys}
      onClose={() => session.resume()}
    >
      <p className="-mt-2 text-muted text-sm">{note}</p>
      <Button look="primary" onClick={() => session.resume()}>
        <Play />
        {t('resume')}
      </Button>
      {children(<OptionsButton onClick={() => setShowsOptions(true)} />)}
      <DeviceToggles />
    </Dialog>
  );
}
