import { useEffect, useEffectEvent, useState } from 'react';
import { type Draft, Workbench } from '@/lib/games/match3/client/editor/workbench';

/** Null until it is known whose browser copy to look for. Only the first `saved` counts. */
export function useWorkbench(place: string, saved: Draft): Workbench | null {
  const [bench, setBench] = useState<Workbench | null>(null);
  const open = useEffectEvent(() => Workbench.open(place, saved));
  useEffect(() => {
    open().then(setBench);
  }, []);
  return bench;
}
