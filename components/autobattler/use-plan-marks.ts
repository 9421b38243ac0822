import { useEffect } from 'react';
import { readPlan } from '@/lib/games/autobattler/client/plan';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { useIsTaught } from './lesson/use-lesson';

/** Keeps the shop's marks up to date with a plan that was made elsewhere. */
export function usePlanMarks(): void {
  const isTaught = useIsTaught();
  useEffect(() => {
    if (isTaught) {
      return undefined;
    }
    const life = new AbortController();
    readPlan();
    onPageBack(readPlan, life.signal);
    return () => life.abort();
  }, [isTaught]);
}
