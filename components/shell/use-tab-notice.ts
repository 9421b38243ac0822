import { useEffect } from 'react';

/** Puts a word in front of the tab's title, for a player who is looking at another tab. */
export function useTabNotice(notice: string | null): void {
  useEffect(() => {
    if (!notice) {
      return;
    }
    const prefix = `${notice} · `;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, '');
    };
  }, [notice]);
}
