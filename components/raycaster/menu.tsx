'use client';

import { CalendarDays, Play, Swords, Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { SaveNotices } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink } from '@/components/ui/button';
import { steerByGamepad } from '@/lib/canvas/menus';
import { addresses } from '@/lib/games/raycaster/addresses';
import { posterPainter } from '@/lib/games/raycaster/client/poster';
import { Screen } from '@/lib/games/raycaster/client/screen';
import type { Session } from '@/lib/games/raycaster/client/session';
import { CURRENT_SLOT, isUnfinished } from '@/lib/games/raycaster/save-format';
import { dailyPath } from '@/lib/platform/runs/addresses';
import { OptionsButton, SavesButton } from './dialog-buttons';
import { NewGameDialog } from './new-game-dialog';
import { OptionsDialog } from './options-dialog';
import { SavesDialog } from './saves-dialog';
import { useLevelName } from './use-save-texts';

export function Menu({ session }: { session: Session }) {
  const t = useTranslations('raycaster');
  const daily = useTranslations('daily')('title');
  const levelName = useLevelName();
  const saves = useStore(session.saveStore.store, (state) => state.saves);
  const current = saves.find((save) => save.slot === CURRENT_SLOT && isUnfinished(save));
  const [dialog, setDialog] = useState<'new' | 'saves' | 'options' | null>(
    session.store.getState().asksBeforeNewGame ? 'new' : null,
  );
  const close = () => setDialog(null);
  useLifetime(steerByGamepad);

  return (
    <div className="relative isolate flex flex-1 overflow-hidden">
      <Poster />
      <div className="mx-auto flex w-full max-w-6xl items-end px-5 py-8 short:py-3 sm:items-center">
        <div className="grid w-full animate-rise gap-3 short:gap-2 short:max-w-lg! short:grid-cols-2 sm:max-w-sm">
          <div className="col-span-full mb-3 short:mb-1">
            <h1 className="title text-6xl text-accent min-[23rem]:max-sm:text-7xl short:text-6xl! sm:text-8xl">
              {t('card.title')}
            </h1>
            <p className="mt-2 short:text-sm max-sm:-mx-2 max-sm:rounded-xl max-sm:bg-night-950/60 max-sm:p-2">
              {t('menu.story')}
            </p>
          </div>
          {current && (
            <Button look="primary" onClick={() => session.load(current)}>
              <Play />
              <span>
                {t('menu.continue')}
                <span className="block font-medium text-xs">{levelName(current.state.level)}</span>
              </span>
            </Button>
          )}
          <Button
            look={current ? 'secondary' : 'primary'}
            className={current ? undefined : 'col-span-full'}
            onClick={() => setDialog('new')}
          >
            <Swords />
            {t('menu.newGame')}
          </Button>
          <div className="col-span-full grid grid-cols-2 gap-[inherit] *:gap-1.5 *:px-1 max-[23rem]:*:text-sm">
            <ButtonLink href={dailyPath('raycaster')}>
              <CalendarDays />
              {daily}
            </ButtonLink>
            <ButtonLink href={addresses.trials}>
              <Timer />
              {t('trials.title')}
            </ButtonLink>
            <SavesButton onClick={() => setDialog('saves')} />
            <OptionsButton onClick={() => setDialog('options')} />
          </div>
          <div className="col-span-full grid gap-3 empty:hidden">
            <SaveNotices status={session.saveStore.status} />
          </div>
        </div>
      </div>
      {dialog === 'new' && <NewGameDialog session={session} onClose={close} />}
      {dialog === 'saves' && <SavesDialog session={session} onClose={close} />}
      {dialog === 'options' && <OptionsDialog onClose={close} />}
    </div>
  );
}

function Poster() {
  const holder = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (!holder.current) {
      return;
    }
    const [screen, paint] = [new Screen(holder.current), posterPainter()];
    return screen.watch(() => screen.draw(paint));
  }, []);

  return (
    <div className="-z-10 absolute inset-0">
      <canvas
        ref={holder}
        className="absolute h-3/5 w-full [image-rendering:pixelated] sm:h-full"
      />
      <div className="absolute inset-0 bg-linear-to-t from-42% from-night-950 to-70% to-transparent sm:bg-linear-to-r sm:from-night-950/95 sm:from-20%" />
    </div>
  );
}
