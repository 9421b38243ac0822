import { armTo, type Designs, legsAt } from '../design';
import {
  BONE,
  ball,
  blush,
  box,
  crystal,
  INK,
  limb,
  line,
  oval,
  PINK,
  paired,
  patch,
  path,
  placed,
  puff,
  RED,
  SKIN,
  STEEL,
  spot,
  star,
  WHITE,
  WOOD,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const FROST: Designs = {
  // A snowman in a wizard's hat.
  flocke: ({ light, dark, glow }) => ({
    gait: 'hop',
    back: [40, 60, path('M42 58L20 56 23 62 18 68 42 65', RED)],
    body: [limb('M32 74L17 78M22 77L18 84', 2.5, WOOD), oval(48, 78, 21, 18, light), spot(53, 75, 2.2, 2.2, INK), spot(53, 84, 2.2, 2.2, INK)],
    head: [48, 62, ball(49, 48, 16, light), limb('M36 61Q49 67 62 61', 5, RED), path('M55 49L75 53 55 55', '#ff8a24'), path('M35 35Q42 22 38 14L26 14Q44-2 54 16L63 35', dark), oval(49, 35, 22, 4.5, dark), star(49, 24, 5, 2.4, 5, glow)],
    eyes: [53, 46, 13, 3, 'bead'], arm: armTo([66, 74, 81, 72], 2.5, WOOD), grip: [82, 74, 12, 0.85], crown: [49, 31],
  }),
  // A penguin nurse, skating to the rescue.
  frack: ({ dark, light }) => ({
    back: [38, 54, path('M40 48Q22 42 8 30Q12 54 36 62', dark)],
    legs: [[32, 76, limb('M30 76L14 76 10 84', 5, '#ffa23e')], [46, 84, limb('M46 82V90H56', 5, '#ffa23e'), limb('M39 96H60l3-3', 2, STEEL)]],
    body: placed(14, -16, 16, 1, path('M48 32Q28 32 28 60Q24 88 48 88T68 60Q68 32 48 32', dark), patch('M52 48Q44 38 37 48Q34 56 38 62Q31 85 50 85T64 62Q68 54 65 47Q59 39 52 48', light), path('M47 57Q53 52 68 58Q54 66 47 57', '#ffa23e'), blush(40, 59), path('M36 36L33 24Q48 18 63 24L60 36Q48 32 36 36', light), line('M48 24v7M44.5 27.5h7', '#ff6f96', 2.4)),
    eyes: [50, 46, 15, 3.4, 'bead'], arm: [60, 66, path('M59 62Q72 64 82 72Q68 78 57 73', dark)], grip: [80, 73, 35, 0.85], crown: [55, 17],
  }),
  // A viking, mostly beard, who brought his longship.
  torvald: ({ dark, second, main }) => ({
    gait: 'hop',
    back: [14, 78, limb('M16 80Q-2 72 3 54Q10 48 12 56', 5, WOOD)],
    body: [limb('M82 80Q100 76 99 60', 5, WOOD), path('M94 60Q96 50 108 58L100 64', WOOD), box(31, 54, 34, 28, dark, 10), puff(32, 58, 8, 7, second), path('M8 74Q48 84 90 74Q82 96 48 96T8 74', WOOD), [30, 48, 66].map((x) => [ball(x, 85, 5.5, x === 48 ? second : main), spot(x, 85, 1.6, 1.6, INK)])],
    head: [48, 54, placed(4, 0, 0, 0.9, paired(49, path('M34 38Q14 36 18 14Q24 28 37 28', BONE)), oval(50, 46, 17, 13, SKIN), path('M31 46Q40 56 52 51Q62 55 69 46Q72 66 60 72L53 84 45 73Q28 68 31 46', '#f08a3c'), line('M49 59h8'), ball(54, 50, 4.4, PINK), path('M31 39Q32 19 50 19T68 39', main), limb('M31 38H68', 4, STEEL))],
    eyes: [52, 40.5, 14, 3, 'bead'], arm: armTo([64, 60, 76, 52], 6, dark, SKIN), grip: [77, 51, 16, 0.95], crown: [49, 18],
  }),
  // A lynx, sitting up.
  pinsel: ({ second, main, dark, light }) => ({
    back: [32, 84, limb('M34 86Q20 88 17 76', 8, second), ball(17, 75, 4.5, dark)],
    legs: legsAt([40, 55], 84, 8, second),
    body: [oval(46, 75, 16, 16, main), spot(50, 76, 8, 11, light), spot(35, 72, 2, 2, dark), spot(37, 81, 2, 2, dark)],
    head: [47, 60, paired(48, limb('M32 20L29 8', 2.6, dark), path('M29 40L31 17 45 31', main), patch('M33 33V24L40 31', PINK), path('M32 42L19 52 27 54 23 63 42 60', light)), oval(48, 46, 20, 16, main), spot(52, 54, 10, 6.5, light), patch('M49 49h7l-3.5 4', INK), line('M47 56q3 2 5.5-2q2.5 4 5.5 2', INK, 1.4), line('M44 32v5M50 31v6', dark, 2)],
    eyes: [51, 44, 17, 4.4, 'wide'], arm: armTo([57, 70, 76, 70], 6, main, light), grip: [77, 70, 0, 0.92], crown: [48, 29],
  }),
  // An iceberg that floats on its tip.
  firn: ({ main, dark, second, glow }) => ({
    gait: 'fly',
    back: [36, 44, crystal(26, 38, 1.25, -38), crystal(70, 36, 1.1, 32), path('M10 54L1 64 6 78 17 75 19 61', second)],
    body: [path('M18 38L38 31 66 31 78 40 62 62 49 94 36 64', main), patch('M21 39L40 34 46 58 48 88 38 62', '#ffffff77'), star(51, 62, 7, 3, 6, glow)],
    head: [51, 48, crystal(50, 24, 1, 0), path('M37 28L49 20 66 26 67 43 55 50 39 45', dark), path('M36 28L49 18 67 25 67 30 60 28 56 32 50 28 43 32', WHITE)],
    eyes: [53, 38, 13, 3.6, 'lit'], grip: [86, 68, 6, 0.95], crown: [51, 20],
  }),
  // A wolf on the run.
  isgrim: ({ second, dark, main, light }) => ({
    back: [22, 62, path('M24 66Q0 68 0 36Q8 46 14 44L13 49Q22 50 27 58', dark), patch('M1 39Q7 47 13 46L5 56', light)],
    legs: [[42, 70, limb('M30 70L32 82 27 93h5M58 72L58 93h5', 6, dark)], [42, 70, limb('M24 70L19 82 13 92h5M64 70L73 82 75 93h5', 6.5, main)]],
    body: [oval(42, 66, 24, 12, main), crystal(36, 56, 0.55, -35), crystal(45, 54, 0.7, -25), star(61, 60, 20, 14, 9, second)],
    head: [64, 56, path('M55 42L54 21 68 34M68 34L76 21 80 42', dark), path('M52 46Q54 32 68 33Q78 33 82 43L99 48Q98 59 80 61Q56 66 52 46', main), patch('M64 54Q80 48 96 51Q92 59 78 59Q68 61 64 54', light), ball(98, 48, 2.4, INK), line('M75 55L92 55')],
    eyes: [72, 44, 12, 3.8, 'fierce'], grip: [82, 60, 150, 0.8], crown: [66, 32],
  }),
  // A mammoth under a blanket of snow, trumpeting.
  mammo: ({ dark, main, light }) => ({
    back: [8, 54, limb('M8 52Q-2 54-3 64', 3, dark), puff(-3, 67, 4.5, 5, main)],
    legs: legsAt([15, 22, 52, 59], 70, 11, dark, main),
    body: [path('M6 56Q4 32 38 26Q66 26 68 52L66 74 59 69 52 76 45 69 37 75 29 69 22 76 15 69 7 73', dark), path('M9 44Q16 26 40 24L48 40Q41 48 36 42Q29 52 23 44Q15 52 9 44', light)],
    head: [58, 48, limb('M74 46Q92 46 92 26Q91 12 100 8', 9, main), line('M88 32l7 1M88 24h7', dark, 1.3), oval(61, 38, 19, 21, main), puff(59, 18, 9, 6, light), oval(44, 42, 9, 13, dark), path('M62 52Q66 68 84 68Q98 67 104 54Q106 79 82 78Q56 76 54 53', BONE)],
    eyes: [66, 36, 15, 3.8, 'fierce'], grip: [25, 46, -25, 0.85], crown: [59, 12],
  }),
};
