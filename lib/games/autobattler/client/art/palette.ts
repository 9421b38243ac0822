import { CREATURES, type CreatureId } from '../../content/monsters';
import type { Origin } from '../../content/traits';

export const INK = '#0a0b1c';
export const CREAM = '#f7f1e3';
export const GOLD = '#ffcf5c';

export type Realm = Origin | 'wild';

/** Each realm's light, the colour around that light, and its night. */
export const REALMS: Readonly<Record<Realm, readonly [glow: string, sky: string, night: string]>> =
  {
    ember: ['#ffa23e', '#b8281c', '#3a0a14'],
    tide: ['#4fe3e0', '#126bb0', '#071c4a'],
    grove: ['#b4ec5c', '#2a7a38', '#0a2a20'],
    frost: ['#a8e4ff', '#4a7fd0', '#172657'],
    storm: ['#fff07a', '#4d55a8', '#15173d'],
    gloom: ['#cf7dff', '#5a2494', '#180a33'],
    clockwork: ['#f2bf6b', '#77552f', '#22181a'],
    dawn: ['#ffe08a', '#dd5a78', '#4a1a55'],
    wild: ['#a9d98a', '#45524a', '#14191c'],
  };

/** By cost, with monsters at 0. */
export const COST_COLOURS = ['#9a8672', '#b4bdd0', '#52d98a', '#55aaff', '#d67cff', '#ffc53d'];
export const STAR_COLOURS = ['#e0a070', '#e6f0ff', '#ffd83d'];
/** By tier, with an inactive trait at 0. */
export const TIER_COLOURS = ['#4a5280', '#dd9a62', '#d3e0f5', '#ffd24d'];
/** The player's, then the opponent's. */
export const SIDE_COLOURS = ['#4fe8a0', '#ff5252'] as const;
export const SCHOOL_COLOURS = { physical: '#ffc078', magic: '#c9a8ff' };

export function realmOf(kind: CreatureId): Realm {
  return CREATURES[kind].traits[0] ?? 'wild';
}

/** `share` of the way from one `#rrggbb` colour to another. */
export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [start = 0, end = 0] = [from, to].map((colour) =>
      Number.parseInt(colour.slice(at, at + 2), 16),
    );
    return Math.round(start + (end - start) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

export const lighter = (colour: string, share: number) => blend(colour, '#ffffff', share);
export const darker = (colour: string, share: number) => blend(colour, INK, share);
