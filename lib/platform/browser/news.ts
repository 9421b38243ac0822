import { create } from 'zustand';

/** Rises whenever the player may have earned an achievement. */
export const useNewsCount = create(() => 0);

/** Makes the page ask for new achievements, and show them. */
export function checkNews(): void {
  useNewsCount.setState((count) => count + 1, true);
}
