import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { storage } from '@/lib/platform/browser/storage';
import { THEMES, type Theme } from '../../content/design';
import type { Cut } from './gems';

export interface Skin {
  readonly cut: Cut;
  /** The board's two alternating tiles, and its rim from top to bottom. */
  readonly tiles: readonly [string, string];
  readonly rim: readonly [string, string];
}

export const SKINS: Record<Theme, Skin> = {
  vault: { cut: 'brilliant', tiles: ['#231744', '#2d1f55'], rim: ['#ffe08a', '#a8641a'] },
  reef: { cut: 'glass', tiles: ['#0a2f4a', '#0e3b5a'], rim: ['#ffd9b8', '#e0705e'] },
  frost: { cut: 'ice', tiles: ['#172a52', '#1f3663'], rim: ['#f2fbff', '#6fa3dc'] },
  stars: { cut: 'neon', tiles: ['#0b0a22', '#151335'], rim: ['#7df3ff', '#b44dff'] },
  grove: { cut: 'glass', tiles: ['#0b2624', '#11332e'], rim: ['#e4f58a', '#5f8f34'] },
  works: { cut: 'brilliant', tiles: ['#241c1c', '#322624'], rim: ['#ffc08a', '#9a4a24'] },
};

/** The skin that this device's player chose; null follows the campaign. */
export const useSkinChoice = create<{ readonly skin: Theme | null }>()(
  persist((): { skin: Theme | null } => ({ skin: null }), {
    name: 'spielkiste.match3.skin',
    version: 1,
    storage: createJSONStorage(() => storage),
    merge: (stored) => ({
      skin:
        THEMES.find((theme) => theme === (stored as { skin?: unknown } | undefined)?.skin) ?? null,
    }),
  }),
);
