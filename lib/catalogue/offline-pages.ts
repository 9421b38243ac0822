import { addresses as connectFour } from '@/lib/games/connect-four/addresses';
import { addresses as dungeon } from '@/lib/games/dungeon/addresses';
import { addresses as match3 } from '@/lib/games/match3/addresses';
import { addresses as raycaster } from '@/lib/games/raycaster/addresses';
import type { OfflinePage } from '@/lib/platform/offline/precache';

/**
 * The pages that open without a network. Whoever uses the browser gets the same copy, for any
 * query and on any day, so the server must render nothing into them that depends on those.
 */
export const OFFLINE_PAGES: readonly OfflinePage[] = [
  { path: '/' },
  { path: connectFour.menu },
  { path: connectFour.localSetup },
  { path: connectFour.localGame },
  { path: connectFour.analysis },
  { path: connectFour.puzzles },
  { path: connectFour.rush },
  { path: connectFour.puzzle(1), alsoServes: /^\/connect-four\/puzzles\/\d+$/ },
  { path: match3.current },
  { path: match3.daily },
  { path: raycaster.menu },
  { path: dungeon.menu },
  { path: dungeon.play },
];

/** Shown in place of any other page. */
export const OFFLINE_FALLBACK = '/offline';

/** The games that it offers, each with the page where play without a network begins. */
export const OFFLINE_GAMES = [
  { name: 'connect-four', href: connectFour.localSetup },
  { name: 'match3', href: match3.current },
  { name: 'raycaster', href: raycaster.menu },
  { name: 'dungeon', href: dungeon.menu },
] as const;
