import { useRead } from '@/components/ui/use-read';
import { RULES_VERSION } from '@/lib/games/raycaster/rules/state';
import { client } from '@/lib/platform/browser/api';
import { isOutage } from '@/lib/platform/browser/http';

/** Reads the run to race. Without an id there is none. */
export function useGhost(id: string | undefined, course: string) {
  const { data, failure } = useRead(
    id
      ? client.query('/api/replays/{id}', { params: { id } })
      : { key: ['no ghost'], load: async () => ({ ok: true as const, data: null }) },
  );
  const fits = data?.course === course && data.rulesVersion === RULES_VERSION;
  const isGone = failure ? !isOutage(failure) : Boolean(data) && !fits;
  return {
    ghost: fits ? data : undefined,
    isLoading: id !== undefined && data === undefined && !failure,
    /** The run was removed, or played on another map or under other rules. */
    isGone,
    /** Why it could not be read just now. */
    failure: isGone ? null : failure,
  };
}
