import { useEffect } from 'react';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { identifyAgain } from '@/lib/platform/browser/player';
import { SECOND } from '@/lib/platform/time';

/** An interrupted game waits only so long once it opens again, so its page must follow. */
const RECHECK = 10 * SECOND;

/** While a page shows a ban or a closed game, it asks whether that still holds. Nothing tells it. */
export function useRecheck(isShown: boolean): void {
  useEffect(() => {
    if (!isShown) {
      return;
    }
    const recheck = () => document.hidden || identifyAgain();
    const timer = setInterval(recheck, RECHECK);
    const life = new AbortController();
    onPageBack(recheck, life.signal);
    recheck();
    return () => {
      clearInterval(timer);
      life.abort();
    };
  }, [isShown]);
}
