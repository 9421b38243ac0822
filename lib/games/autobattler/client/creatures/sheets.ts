import { createStore } from 'zustand';
import type { CreatureId } from '../../content/monsters';
import { SHEET_URLS } from './sheet-urls';

const RETRY_MS = 3000;

/** The sheets that have arrived. */
export const sheets = createStore<Partial<Record<CreatureId, HTMLImageElement>>>(() => ({}));
const requested = new Set<CreatureId>();

/** Fetches a sheet once, and after a failure until it has come. */
export function requestSheet(kind: CreatureId): void {
  const url = SHEET_URLS[kind];
  if (requested.has(kind) || !url) {
    return;
  }
  requested.add(kind);
  const image = new Image();
  image.src = url.href;
  image.decode().then(
    () => sheets.setState({ [kind]: image }),
    () =>
      setTimeout(() => {
        requested.delete(kind);
        requestSheet(kind);
      }, RETRY_MS),
  );
}
