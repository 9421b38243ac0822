import type { SQLWrapper } from 'drizzle-orm';
import type { GameName } from '../game-names';
import type { Texts } from '../language';

export const BADGES = [
  'book',
  'calendar',
  'coins',
  'crown',
  'flag',
  'flame',
  'gem',
  'map',
  'puzzle',
  'shield',
  'skull',
  'star',
  'swords',
  'target',
  'trophy',
  'users',
] as const;

export type Badge = (typeof BADGES)[number];

export interface Figure {
  /** Without one, the figure serves achievements only and is not on the profile. */
  readonly label?: Texts;
  /** A query for one number. No row, or null, counts as none. */
  value(playerId: string): SQLWrapper;
  /** Shows the figure as a bar. */
  readonly outOf?: number | (() => SQLWrapper);
}

/** Earned for good when the figure reaches the target. */
export interface Achievement<FigureName extends string = string> {
  readonly figure: FigureName;
  readonly target: number;
  readonly badge: Badge;
  readonly title: Texts;
  readonly text: Texts;
}

export interface Progress<FigureName extends string = string> {
  readonly game: GameName;
  readonly figures: Readonly<Record<FigureName, Figure>>;
  /** By the names under which they are stored, which must never change. */
  readonly achievements: Readonly<Record<string, Achievement<NoInfer<FigureName>>>>;
  /** One more page for the profile to link, such as the player's archive. */
  readonly page?: { readonly href: string; readonly label: Texts };
  /** The values that a save shows, of which `best` gives the highest so far. */
  bestsInSave?(slot: string, data: unknown): Readonly<Record<string, number>> | undefined;
}

/** Checks that each achievement names one of the figures. */
export function defineProgress<FigureName extends string>(
  progress: Progress<FigureName>,
): Progress {
  return progress;
}
