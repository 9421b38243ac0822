// What a role carries, and what the second and third star add. All is drawn around the origin.
import type { Realm } from '../../../lib/games/autobattler/client/art/palette';
import type { Role } from '../../../lib/games/autobattler/content/traits';
import type { Palette } from './design';
import {
  ball,
  bolt,
  box,
  cog,
  crystal,
  flame,
  GOLD,
  INK,
  leaf,
  limb,
  line,
  patch,
  path,
  placed,
  RED,
  type Shapes,
  STEEL,
  spot,
  star,
  WHITE,
  WOOD,
} from './shapes';

const staff = limb('M0 18V-24', 3.4, WOOD);

// biome-ignore format: a drawing reads better in a few lines than in fifty
export const GEAR: Readonly<Record<Role, (palette: Palette, metal: string) => Shapes>> = {
  warden: ({ dark, glow }, metal) => [path('M0-17Q7-12 14-13Q16 9 0 18Q-16 9-14-13Q-7-12 0-17', metal),
    patch('M0-12Q5-9 10-9Q10 6 0 13Q-10 6-10-9Q-5-9 0-12', dark), star(0, -1, 7, 3, 4, glow)],
  brute: ({ dark }, metal) => [limb('M0 9V-22', 4.5, WOOD), box(-13, -34, 26, 16, metal, 3), box(-3.5, -35.5, 7, 19, dark, 2)],
  blade: ({ glow }, metal) => [limb('M0 6V-6', 4, WOOD), path('M-4.5-7V-35L0-43 4.5-35V-7', metal),
    line('M0-10V-34', WHITE, 1.4), limb('M-8-7H8', 3.6, GOLD), ball(0, -7, 2.4, glow)],
  stalker: ({ dark }, metal) => [limb('M0 6V-5', 4, dark), path('M-4-5Q-8-22 9-30Q2-18 5-5', metal), limb('M-5-5H6', 2.6, GOLD)],
  hunter: ({ glow }, metal) => [line('M-8-22V22', WHITE, 1.2), limb('M-8-23Q12-12 3 0Q12 12-8 23', 3.8, metal === GOLD ? GOLD : WOOD),
    limb('M-10 0H13', 1.8, STEEL), path('M12-4L21 0 12 4', glow)],
  mage: ({ glow }, metal) => [staff, path('M-9-33Q-9-20 0-20Q9-20 9-33', metal), ball(0, -32, 7.5, glow), spot(-2.5, -34.5, 2.4, 2.4, WHITE)],
  mender: (_, metal) => [staff, ball(0, -20, 3.4, metal), path('M0-21Q-15-31-9-38Q-4-42 0-36Q4-42 9-38Q15-31 0-21', '#ff6f96'),
    line('M0-33v7M-3.5-29.5h7', WHITE, 2.2)],
  hexer: ({ glow }, metal) => [limb('M0 18Q-3 4 1-6T0-24', 3.4, WOOD), path('M-13-30Q0-45 13-30Q0-16-13-30', metal),
    ball(0, -30, 5.2, glow), spot(0, -30, 1.7, 4, INK)],
};

/** A realm's emblem, about 20 units high. */
// biome-ignore format: a drawing reads better in a few lines than in fifty
export const EMBLEMS: Readonly<Record<Realm, (palette: Palette) => Shapes>> = {
  ember: () => flame(0, 0, 0.8),
  tide: ({ glow }) => [path('M0 1L-11-9Q-9-16-4-14Q0-20 4-14Q9-16 11-9', glow), line('M0-1L-4-13M0-1L4-13', '#1c123066', 1.2)],
  grove: ({ glow }) => [leaf(0, 0, 0.8, -35, glow), leaf(0, 0, 0.9, 25, glow)],
  frost: () => [crystal(-3, 0, 0.5, -35), crystal(3, 0, 0.5, 35), crystal(0, 0, 0.75)],
  storm: () => bolt(0, 0, 0.75),
  gloom: ({ glow }) => path('M-3-18A9 9 0 1 0 9-7A8 8 0 0 1-3-18', glow),
  clockwork: ({ glow }) => [cog(0, -8, 9, glow, 6), spot(0, -8, 2.6, 2.6, INK)],
  dawn: ({ glow }) => [star(0, -9, 11, 6, 8, GOLD), ball(0, -9, 4.5, glow)],
  wild: () => [],
};

export function circlet(realm: Realm, palette: Palette): Shapes {
  return [
    placed(0, -1, 0, 0.9, EMBLEMS[realm](palette)),
    path('M-10 3L-11-4-5-1 0-5 5-1 11-4 10 3Q0 6-10 3', STEEL),
  ];
}

export function crown(realm: Realm, palette: Palette): Shapes {
  return [
    placed(0, -9, 0, 0.75, EMBLEMS[realm](palette)),
    path('M-12 3L-16-13-7-6 0-14 7-6 16-13 12 3Q0 7-12 3', GOLD),
    [-16, 16].map((x) => ball(x, -13, 2.4, WHITE)),
    ball(0, -1.5, 3, RED),
  ];
}

/** Behind a creature with three stars. */
export function nimbus({ glow }: Palette): Shapes {
  const rays = { ...star(50, 54, 52, 38, 14, `${GOLD}70`), isFlat: true };
  return [rays, spot(50, 54, 36, 36, `${glow}55`)];
}
