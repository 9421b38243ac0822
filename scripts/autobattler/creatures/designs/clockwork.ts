import { armTo, type Designs, legsAt } from '../design';
import {
  ball,
  box,
  cog,
  flame,
  INK,
  limb,
  line,
  oval,
  paired,
  patch,
  path,
  placed,
  puff,
  RED,
  STEEL,
  smile,
  spot,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const CLOCKWORK: Designs = {
  // A tin toy with a key in its back.
  blech: ({ second, main, dark, light }) => ({
    back: [30, 70, limb('M32 70H18', 3.5, main), ball(15, 64, 6, main), ball(15, 76, 6, main), spot(15, 64, 2, 2, INK), spot(15, 76, 2, 2, INK)],
    legs: legsAt([40, 56], 82, 7, dark, RED),
    body: [box(31, 59, 34, 26, second), ball(46, 72, 6, light), line('M46 72l3-3', RED)],
    head: [48, 60, limb('M48 32V22', 2, dark), ball(48, 20, 4, RED), box(25, 40, 47, 11, main, 3), box(29, 31, 39, 28, second, 6), box(42, 50, 18, 6, light, 2), line('M48 50v6M54 50v6', INK, 1.1)],
    eyes: [51, 41, 16, 4.8, 'wide'], arm: armTo([64, 66, 72, 72], 5, dark), grip: [76, 74, 5, 0.88], crown: [48, 30],
  }),
  // A one-eyed spider.
  zwick: ({ main, dark, second }) => ({
    legs: [[48, 70, limb('M38 68L16 52 5 94M56 72L68 68 72 95', 3.4, dark), ball(16, 52, 3.5, second)], [48, 70, limb('M40 72L27 68 23 95M58 68L82 54 93 94', 3.4, second), ball(82, 54, 3.5, main)]],
    body: [cog(38, 56, 14, second), oval(50, 67, 19, 16, main), ball(54, 65, 10.5, '#33283f'), path('M46 81l3 9 4-8M56 82l4 8 2-11', STEEL), spot(37, 68, 1.4, 1.4, INK)],
    eyes: [54, 65, 0, 6, 'lit'], arm: [60, 56, limb('M58 54L66 42', 3, dark), ball(66, 42, 3.2, second)], grip: [66, 42, 35, 0.8], crown: [48, 48],
  }),
  // An alarm clock.
  tick: ({ main, light, dark, second }) => ({
    legs: legsAt([37, 56], 80, 3.5, dark, second),
    back: [46, 44, paired(46, limb('M34 42L28 32', 3, dark), placed(27, 32, -32, 1, path('M-12 2Q-12-12 0-12T12 2', second), ball(0, -13, 2.4, main))), limb('M46 38V27M42 26h8', 2.6, dark)],
    body: [limb('M24 64L13 72', 3, dark), ball(12, 73, 4, light), ball(46, 60, 24, main), ball(48, 60, 18, light), line('M48 64L39 69M48 64L60 67', INK, 2.2), spot(48, 64, 2.4, 2.4, RED), smile(49, 71, 3), line('M48 44v3M32 60h2M62 60h2', dark, 1.5)],
    eyes: [49, 55, 14, 3.8, 'bead'], arm: armTo([69, 64, 81, 68], 3.5, dark, light), grip: [82, 68, 10, 0.88], crown: [46, 34],
  }),
  // A furnace on tracks, with an anvil for a head.
  amboss: ({ main, dark, second, light }) => ({
    gait: 'hop',
    back: [22, 44, box(17, 24, 9, 26, dark, 2), puff(17, 14, 7, 6, light), puff(7, 6, 4, 5, light)],
    body: [box(14, 78, 66, 18, dark, 9), [24, 39, 55, 70].map((x) => ball(x, 87, 5, second)), box(20, 42, 53, 38, main, 9), box(37, 54, 26, 19, '#45222c', 4), flame(50, 71, 0.65), line('M44 55v17M56 55v17', INK, 2), cog(22, 54, 11, second), limb('M21 56L14 70', 8, dark)],
    head: [50, 42, path('M30 19H84Q78 30 62 32V38L67 44H35L40 38V32Q30 30 30 19', second), patch('M39 23H66V31H39', INK)],
    eyes: [53, 27, 13, 2.8, 'lit'], arm: armTo([72, 52, 84, 68], 9, dark, second), grip: [85, 68, 20, 0.95], crown: [50, 18],
  }),
  // A telescope on a tripod.
  linse: ({ main, dark, second, glow }) => ({
    legs: [[46, 62, limb('M46 62L66 76 68 95', 3.6, dark), ball(66, 76, 3.4, main)], [46, 62, limb('M46 62L25 76 22 95M46 62V94', 3.6, second), ball(25, 76, 3.4, main)]],
    body: [limb('M46 44V60', 6, dark), cog(46, 60, 11, main), spot(46, 60, 3.5, 3.5, glow)],
    head: [46, 46, placed(46, 34, -10, 1, box(-40, -5, 16, 10, dark, 2), box(-28, -10, 22, 20, second, 3), box(-10, -15, 32, 30, main, 4), line('M-2-14V14', dark, 2), oval(24, 0, 15, 20, main), oval(26, 0, 11, 15.5, glow))],
    eyes: [72, 29.5, 0, 8.6, 'wide'], arm: armTo([54, 60, 86, 70], 3, dark, second), grip: [87, 76, 14, 0.7], crown: [48, 18],
  }),
  // A floating hourglass with a cog for a moon.
  unruh: ({ main, second, glow, light }) => ({
    gait: 'fly',
    back: [46, 50, cog(9, 50, 11, second, 6), spot(9, 50, 3.5, 3.5, INK)],
    body: [path('M30 20Q26 44 45 54Q28 64 30 84H66Q68 64 51 54Q70 44 66 20', light), patch('M36 43H60L49 53V70Q62 74 64 83H32Q34 74 47 70V53', glow), box(21, 12, 54, 9, main), box(21, 82, 54, 9, main), line('M46 41h6', INK, 1.6)],
    eyes: [49, 32, 16, 5, 'fierce'], arm: [74, 58, ball(88, 62, 4.8, main)], grip: [89, 60, 12, 0.9], crown: [48, 11],
  }),
  // A steam knight.
  primus: ({ main, dark, light, glow, second }) => ({
    back: [46, 44, paired(47, path('M38 42L6 6 10 26 22 36 8 36 20 48 36 52', main), line('M13 20L30 40', glow, 2))],
    legs: [[57, 68, limb('M55 68L62 82', 8, dark), path('M56 78H68L76 96H56', light)], [39, 68, limb('M41 68L35 82', 8, dark), path('M29 78H41V96H22', light)]],
    body: [limb('M26 46L21 64', 8, dark), ball(21, 67, 6, second), path('M28 38H67L58 64 60 72H36L38 64', light), paired(47.5, path('M34 35Q16 32 17 50L35 49', main)), cog(49, 51, 9, main), spot(49, 51, 4, 4, glow), line('M38 67H58', main, 4)],
    head: [48, 38, path('M46 16Q40 0 26 6Q36 8 38 20', RED), path('M36 22Q37 11 49 11T63 22L61 35 51 41 38 35', light), patch('M40 22H62L60 30H54V37H50V30H42', INK)],
    eyes: [52, 26, 11, 2.6, 'lit'], arm: armTo([70, 50, 80, 66], 8, dark, second), grip: [81, 66, 14, 1.45], crown: [50, 11],
  }),
};
