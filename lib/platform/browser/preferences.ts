import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { storage } from './storage';

interface Preferences {
  /** Of effects, and of music, from 0 to 1. */
  readonly volume: number;
  readonly musicVolume: number;
  readonly isMuted: boolean;
  /** On top of the system's own setting. */
  readonly lessMotion: boolean;
  /** Whether an action game takes the whole screen at the first touch. */
  readonly hasFullscreen: boolean;
  readonly hasVibration: boolean;
  /** The hints that the player has acted on, and no longer needs. */
  readonly learned: readonly string[];
  /** The keys that the player chose, by `<game>.<action>`. */
  readonly keys: Readonly<Record<string, string>>;
  /** What the games' keys have typed, by position, for browsers that do not tell their layout. */
  readonly keyNames: Readonly<Record<string, string>>;
  /** A name that a guest has only in this browser. It is suggested when they are asked for one. */
  readonly lastName: { readonly playerId: string; readonly name: string } | null;
}

const DEFAULTS: Preferences = {
  volume: 0.7,
  musicVolume: 0.7,
  isMuted: false,
  lessMotion: false,
  hasFullscreen: true,
  hasVibration: false,
  learned: [],
  keys: {},
  keyNames: {},
  lastName: null,
};

/** What belongs to this device and not to an account. The language is a cookie, for the server. */
export const usePreferences = create<Preferences>()(
  persist(() => DEFAULTS, {
    name: 'spielkiste.preferences',
    version: 1,
    storage: createJSONStorage(() => storage),
    merge(stored) {
      const known = (stored ?? {}) as Partial<Preferences>;
      const { isMuted, lessMotion, hasFullscreen, hasVibration, learned, lastName } = known;
      const volume = shareOr(known.volume, DEFAULTS.volume);
      return {
        volume,
        musicVolume: shareOr(known.musicVolume, volume),
        isMuted: isMuted === true,
        lessMotion: lessMotion === true,
        hasFullscreen: hasFullscreen !== false,
        hasVibration: hasVibration === true,
        learned: Array.isArray(learned) ? learned : [],
        keys: textsOf(known.keys),
        keyNames: textsOf(known.keyNames),
        lastName: typeof lastName?.name === 'string' ? lastName : null,
      };
    },
  }),
);

function shareOr(stored: unknown, usual: number): number {
  return typeof stored === 'number' && stored >= 0 && stored <= 1 ? stored : usual;
}

function textsOf(stored: Preferences['keys'] | undefined): Preferences['keys'] {
  return Object.fromEntries(
    Object.entries(stored ?? {}).filter(([, text]) => typeof text === 'string'),
  );
}

export function markLearned(hint: string): void {
  const { learned } = usePreferences.getState();
  if (!learned.includes(hint)) {
    usePreferences.setState({ learned: [...learned, hint] });
  }
}

export function wantsLessMotion(): boolean {
  return (
    usePreferences.getState().lessMotion || matchMedia('(prefers-reduced-motion: reduce)').matches
  );
}
