import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { hudPress, hudPressAtOnce } from '@/components/ui/hud-press';
import { useKeyName } from '@/components/ui/use-key-name';
import { applyKeyChoices } from '@/lib/canvas/key-choices';
import { type Action, USUAL_BINDINGS } from '@/lib/games/dungeon/client/controls';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { usePlay, usePlayState } from '../use-play';

export const PLATE = 'rounded-xl border-2 border-night-600/80 bg-night-950/80';

/** By their number in the standard layout. */
const GAMEPAD_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS'];

/** Names the key or gamepad button of an action, whichever is in use. */
export function useActionKey(): (action: Action) => string {
  const nameOf = useKeyName();
  const isGamepad = usePlayState(({ device }) => device === 'gamepad');
  const bindings = applyKeyChoices<Action>(
    'dungeon',
    USUAL_BINDINGS,
    usePreferences(({ keys }) => keys),
  );
  return (action) => {
    const { keys, buttons } = bindings[action];
    return (isGamepad && GAMEPAD_NAMES[buttons?.[0] ?? -1]) || nameOf(keys[0]);
  };
}

export function KeyCap({ action, className }: { action: Action; className?: string }) {
  const keyOf = useActionKey();
  const isTouch = usePlayState(({ device }) => device === 'touch');
  return isTouch ? null : (
    <kbd
      aria-hidden
      className={clsx(
        'rounded bg-cream px-1 font-bold font-sans text-[0.7rem] text-night-950 leading-4',
        className,
      )}
    >
      {keyOf(action)}
    </kbd>
  );
}

interface Props {
  readonly action: Action;
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** These open a panel, which a press would put under the finger before it has lifted. */
const ON_RELEASE: readonly Action[] = ['bag', 'map', 'pause', 'interact', 'fit'];

export function HudButton({ action, label, className, children }: Props) {
  const play = usePlay();
  const handlersFor = ON_RELEASE.includes(action) ? hudPress : hudPressAtOnce;
  return (
    <button
      type="button"
      aria-label={label}
      {...handlersFor(() => play.press(action))}
      className={clsx(
        PLATE,
        'pointer-events-auto relative flex min-h-11 min-w-11 items-center justify-center gap-2 hover:border-night-500 active:bg-night-600',
        className,
      )}
    >
      {children}
      <KeyCap action={action} className="-bottom-1.5 -right-1 absolute" />
    </button>
  );
}
