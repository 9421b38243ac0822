import { clsx } from 'clsx';
import { type ComponentProps, type PointerEvent, useEffect, useRef } from 'react';
import { setFullscreen } from '@/lib/canvas/screen';
import { usePreferences } from '@/lib/platform/browser/preferences';

/**
 * The whole window for an action game, over the site's header. The picture may reach under a notch;
 * what must be seen or touched goes into an element of the class `safe-area`.
 */
export function ActionScreen({ className, ...rest }: ComponentProps<'div'>) {
  const hasAsked = useRef(false);

  useEffect(() => {
    // The header's links must not take the focus unseen.
    const header = document.querySelector('header');
    header?.setAttribute('inert', '');
    return () => {
      header?.removeAttribute('inert');
      // Unless a new run has put its screen in this one's place.
      setTimeout(() => document.querySelector('[data-action-screen]') || setFullscreen(false));
    };
  }, []);

  /** Once only: a player who swipes out of it means it. */
  function fillPhone({ pointerType }: PointerEvent): void {
    if (pointerType === 'touch' && !hasAsked.current && usePreferences.getState().hasFullscreen) {
      hasAsked.current = true;
      setFullscreen(true);
    }
  }

  return (
    <div
      data-action-screen
      data-fills-screen="header"
      onPointerUp={fillPhone}
      className={clsx(
        'fixed inset-0 z-10 touch-none select-none overflow-hidden bg-night-950',
        className,
      )}
      {...rest}
    />
  );
}
