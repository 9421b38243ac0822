import { useEffect } from 'react';

/** Keeps the tab's address at what it shows, so that a reload comes back to that. */
export function useAddress(address: string | undefined): void {
  useEffect(() => {
    if (address && address !== location.pathname + location.search) {
      history.replaceState(null, '', address);
    }
  }, [address]);
}
