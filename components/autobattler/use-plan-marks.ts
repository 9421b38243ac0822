import { useEffect } from 'react';
import { HAS_PLAN, lookForPlan, openPlan } from '@/lib/games/autobattler/client/plan';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { useIsTaught } from './lesson/use-lesson';

/** Follows the plan for the shop's marks. Its code is 32 kB, which only those with a plan load. */
export function usePlanMarks(): void {
  const isTaught = useIsTaught();
  const hasPlan = usePreferences(({ learned }) => learned.includes(HAS_PLAN));
  useEffect(() => {
    if (isTaught) {
      return undefined;
    }
    if (hasPlan) {
      return openPlan();
    }
    const life = new AbortController();
    lookForPlan();
    onPageBack(lookForPlan, life.signal);
    return () => life.abort();
  }, [isTaught, hasPlan]);
}
