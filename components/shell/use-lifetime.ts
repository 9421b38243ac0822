import { useEffect, useState } from 'react';

/**
 * An object that lives as long as the component, such as a game's session. Null on the server and
 * in the first render. `create` must keep its identity, or the object is made anew.
 */
export function useLifetime<T>(create: (signal: AbortSignal) => T): T | null {
  const [created, setCreated] = useState<T | null>(null);

  useEffect(() => {
    const life = new AbortController();
    setCreated(create(life.signal));
    return () => life.abort();
  }, [create]);

  return created;
}
