import { useEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';

/** In rem: a toast with its margins is as high as the site's header, which is lower when `short`. */
const toastHeight = () => (matchMedia('(max-height: 500px)').matches ? 2.75 : 4);

export interface ToastPlace {
  /** The topmost modal dialog, or else the page. Nothing outside such a dialog can be pressed. */
  readonly host: Element;
  readonly edge: 'top' | 'bottom';
  /** The header has been scrolled away, so a toast would lie on the page itself. */
  readonly coversPage: boolean;
}

/** Where a toast covers nothing of a game: over the header, or below a dialog. Else undefined. */
export function useToastPlace(isWatching: boolean): ToastPlace | undefined {
  const [place, setPlace] = useState<ToastPlace>();

  useEffect(() => {
    if (!isWatching) {
      return undefined;
    }
    const life = new AbortController();
    const look = () => {
      const found = findPlace();
      setPlace((last) => (shallow(last, found) ? last : found));
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    for (const type of ['resize', 'scroll', 'animationend']) {
      addEventListener(type, look, { signal: life.signal });
    }
    look();
    return () => {
      life.abort();
      observer.disconnect();
      setPlace(undefined);
    };
  }, [isWatching]);

  return place;
}

function findPlace(): ToastPlace | undefined {
  const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
  if (dialog) {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const safeBottom =
      innerHeight - Number.parseFloat(getComputedStyle(document.body).paddingBottom);
    const hasRoom = safeBottom - dialog.getBoundingClientRect().bottom >= toastHeight() * rem;
    return hasRoom ? { host: dialog, edge: 'bottom', coversPage: false } : undefined;
  }
  return document.querySelector('[data-fills-screen=header]')
    ? undefined
    : { host: document.body, edge: 'top', coversPage: scrollY > 0 };
}
