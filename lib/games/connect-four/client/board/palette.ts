import type { Tag } from '../../rules/board';

export interface DiscColours {
  readonly light: string;
  readonly base: string;
  readonly dark: string;
  readonly edge: string;
}

export const DISC_COLOURS: Readonly<Record<Tag, DiscColours>> = {
  1: { light: '#ff9d8a', base: '#f4503f', dark: '#c22b2e', edge: '#7d1524' },
  2: { light: '#fff0a3', base: '#ffc933', dark: '#e3920f', edge: '#96560a' },
};

/** Emblems as SVG paths in a square from -50 to 50, so that colour is never the only cue. */
export const EMBLEMS: Readonly<Record<Tag, string>> = {
  1: 'M0 23C-9 16-25 5-25-8c0-15 19-19 25-5 6-14 25-10 25 5C25 5 9 16 0 23Z',
  2: 'M0-27 8-10l19 3-14 13 4 19L0 16l-17 9 4-19-14-13 19-3Z',
};

export const BOARD_COLOURS = {
  highlight: '#8fb2ff',
  light: '#4d7cf5',
  base: '#3059d9',
  dark: '#2141ad',
  edge: '#14276f',
  inside: '#0b1030',
  insideLit: '#172056',
  glow: '#fffbe8',
} as const;
