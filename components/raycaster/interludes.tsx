'use client';

import { ArrowRight, LogOut, Play, RotateCcw, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { DeviceToggles } from '@/components/shell/device-toggles';
import { NoticeLinks } from '@/components/shell/notice-links';
import { SaveNotices } from '@/components/shell/save-notices';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Sheet } from '@/components/ui/sheet';
import { applyKeyChoices } from '@/lib/canvas/key-choices';
import { BINDINGS } from '@/lib/games/raycaster/client/controls';
import { QUICK_SLOT } from '@/lib/games/raycaster/client/saves/save-store';
import type { Session } from '@/lib/games/raycaster/client/session';
import { themeOf } from '@/lib/games/raycaster/content/campaign';
import { ItemType } from '@/lib/games/raycaster/content/types';
import { figuresOf } from '@/lib/games/raycaster/rules/figures';
import type { World } from '@/lib/games/raycaster/rules/world';
import { isUnfinished } from '@/lib/games/raycaster/save-format';
import { OptionsButton, SavesButton } from './dialog-buttons';
import { FigureList } from './figure-list';
import { OptionsDialog } from './options-dialog';
import { SavesDialog } from './saves-dialog';
import { SpriteIcon } from './sprite-icon';
import { useLevelName } from './use-save-texts';

interface Props {
  readonly session: Session;
  readonly world: World;
}

/** Whatever stops the play: a pause, a death, or the end of a level. */
export function Interlude({ session }: { session: Session }) {
  const phase = useStore(session.store, (state) => state.phase);
  const world = useStore(session.store, (state) => state.play?.world);
  const Shown =
    phase === 'paused' || phase === 'dead' || phase === 'won'
      ? { paused: Pause, dead: Death, won: Victory }[phase]
      : undefined;
  return world && Shown && <Shown session={session} world={world} />;
}

function Pause({ session, world }: Props) {
  const t = useTranslations('raycaster');
  const levelName = useLevelName();
  const [dialog, setDialog] = useState<'saves' | 'options' | null>(null);
  const { level, variant, difficulty } = world.state;

  if (dialog) {
    const back = () => setDialog(null);
    return dialog === 'saves' ? (
      <SavesDialog session={session} onClose={back} />
    ) : (
      <OptionsDialog onClose={back} />
    );
  }
  return (
    <Dialog
      title={t('pause.title')}
      closeKeys={applyKeyChoices('raycaster', BINDINGS).pause.keys}
      onClose={() => session.resume()}
    >
      <p className="-mt-2 text-muted text-sm">
        {levelName(level)} · {t('pause.variant', { number: variant + 1 })} ·{' '}
        {t(`difficulties.${difficulty}`)}
        {session.isImported && <span className="block">{t('pause.imported')}</span>}
      </p>
      <div className="grid gap-3 short:grid-cols-2 short:[&>button]:px-2">
        <Button look="primary" className="col-span-full" onClick={() => session.resume()}>
          <Play />
          {t('pause.resume')}
        </Button>
        <div className="col-span-full grid gap-2 empty:hidden">
          <SaveNotices status={session.saveStore.status} />
        </div>
        <Button
          onClick={() => {
            session.quickSave();
            session.resume();
          }}
        >
          <Zap />
          {t('actions.quickSave')}
        </Button>
        <SavesButton onClick={() => setDialog('saves')} />
        <OptionsButton onClick={() => setDialog('options')} />
        <Leave session={session} />
      </div>
      <DeviceToggles />
      <NoticeLinks className="-my-3 short:-my-2" />
    </Dialog>
  );
}

function Death({ session }: Props) {
  const t = useTranslations('raycaster');
  const [showsSaves, setShowsSaves] = useState(false);

  // The game's own controls hear no key while a dialog has the focus.
  useEffect(() => {
    function loadOnKey({ code, repeat }: KeyboardEvent): void {
      const { keys } = applyKeyChoices('raycaster', BINDINGS).quickLoad;
      if (!showsSaves && !repeat && keys.includes(code)) {
        session.quickLoad();
      }
    }
    addEventListener('keydown', loadOnKey);
    return () => removeEventListener('keydown', loadOnKey);
  }, [session, showsSaves]);

  return (
    <>
      <Sheet
        title={t('death.title')}
        lead={t('death.lead')}
        tone="bad"
        onConfirm={() => session.retry()}
      >
        <div className="grid gap-3 sm:grid-cols-2">
          <Button look="primary" className="col-span-full" onClick={() => session.retry()}>
            <RotateCcw />
            {t('death.retry')}
          </Button>
          {session.saveStore.get(QUICK_SLOT) && (
            <Button className="col-span-full" onClick={() => session.quickLoad()}>
              <Zap />
              {t('actions.quickLoad')}
            </Button>
          )}
          <SavesButton onClick={() => setShowsSaves(true)} />
          <Leave session={session} />
        </div>
      </Sheet>
      {showsSaves && <SavesDialog session={session} onClose={() => setShowsSaves(false)} />}
    </>
  );
}

function Victory({ session, world }: Props) {
  const t = useTranslations('raycaster');
  const { level } = world.state;
  const goesOn = isUnfinished(world);
  return (
    <Sheet
      title={goesOn ? t('victory.title', { number: level + 1 }) : t('ending.title')}
      lead={goesOn ? t(`levels.${themeOf(level + 1)}.story`) : t('ending.story')}
      onConfirm={() => (goesOn ? session.goOn() : session.leave())}
    >
      {!goesOn && (
        <div className="flex items-end justify-center gap-3 [image-rendering:pixelated] short:hidden">
          <SpriteIcon name={ItemType.TREASURE} className="h-12 w-16 max-sm:w-12" />
          <SpriteIcon name="BOSS death4" className="h-24 w-48 max-sm:h-14 max-sm:w-28" />
          <SpriteIcon name={ItemType.TREASURE} className="h-12 w-16 max-sm:w-12" />
        </div>
      )}
      <FigureList figures={figuresOf(world)} />
      <div className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        {goesOn && (
          <Button look="primary" onClick={() => session.goOn()}>
            {t('victory.next')}
            <ArrowRight />
          </Button>
        )}
        <Leave session={session} />
      </div>
    </Sheet>
  );
}

function Leave({ session }: { session: Session }) {
  const t = useTranslations('raycaster.pause');
  return (
    <Button onClick={() => session.leave()}>
      <LogOut />
      {t('leave')}
    </Button>
  );
}
