/** Every colour of the game, by the letter that stands for it in a drawing. */
export const INK = {
  k: '#140f1f', // outline
  d: '#2f2947', // shadow
  g: '#514e6b', // iron
  G: '#8589a3', // stone
  s: '#c3cadb', // steel
  w: '#f7f1e3', // white
  b: '#cdbf9b', // bone
  n: '#5f382a', // dark wood
  N: '#9a5c31', // wood
  t: '#d6a05c', // tan
  f: '#f5c396', // skin
  r: '#8c2236', // dark red
  R: '#e0404a', // red
  o: '#f47b2a', // orange
  y: '#ffd24f', // gold
  e: '#226349', // dark green
  E: '#4aad52', // green
  l: '#a8e35f', // lime
  u: '#2b4190', // dark blue
  U: '#4485e0', // blue
  c: '#7fe3f0', // cyan
  C: '#d6fbff', // ice
  p: '#532e83', // dark purple
  P: '#a05cdb', // purple
  m: '#f58cc8', // pink
} as const;

export type Ink = keyof typeof INK;

/** From common to mystical. Light enough to be read as text on the site's dark surfaces. */
export const RARITY_COLOURS = ['#c3cadb', '#7ddb72', '#66b3ff', '#cb8fff', '#ffb547', '#ff7d9e'];

/** By hero: the colour of their bar, their pointer and their pings. */
export const HERO_COLOURS = [INK.l, INK.c];
