import { armTo, type Designs, legsAt } from '../design';
import {
  BONE,
  ball,
  batWing,
  blush,
  flame,
  GOLD,
  grin,
  INK,
  leaf,
  limb,
  line,
  oval,
  paired,
  patch,
  path,
  placed,
  puff,
  SKIN,
  STEEL,
  smile,
  spot,
  WHITE,
  WOOD,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const EMBER: Designs = {
  // A salamander with a burning tail.
  zunder: ({ main, second, light, dark }) => ({
    back: [28, 80, flame(9, 58, 1.1, -8), path('M32 72Q16 76 13 56L5 57Q2 90 34 88', dark)],
    legs: legsAt([30, 39, 54, 63], 84, 7, dark, second),
    body: [oval(45, 78, 23, 12, dark), spot(34, 73, 4, 3, second), spot(44, 77, 3, 2.4, second)],
    head: [58, 72, [-70, -35].map((turn) => leaf(48, 56, 0.85, turn, second)), leaf(48, 62, 0.75, -105, second), oval(65, 60, 22, 16, main), spot(69, 69, 13, 5, light), smile(70, 64, 6), blush(54, 64)],
    eyes: [68, 56, 18, 4.4, 'bead'], grip: [82, 82, 8, 0.72], crown: [63, 44],
  }),
  // An imp, mostly horns and grin.
  fips: ({ main, dark, light }) => ({
    back: [42, 80, limb('M42 82Q18 88 20 66', 3, dark), path('M12 68L20 53 28 68 20 65', main), batWing(42, 72, 0.5, 0, dark, main)],
    legs: legsAt([44, 56], 82, 5, dark),
    body: [oval(50, 76, 11, 11, main), spot(52, 78, 6, 6, light)],
    head: [50, 66, paired(52, path('M38 42Q26 34 33 19Q36 31 46 35', BONE), path('M36 48L21 43Q25 58 37 59', main)), oval(52, 51, 19, 16, main), grin(55, 56, 0.95)],
    eyes: [55, 48, 15, 4.6, 'fierce'], arm: armTo([58, 73, 72, 77], 4.5, main), grip: [73, 77, 35, 0.9], crown: [52, 35],
  }),
  // A swordswoman whose hair is fire.
  brenna: ({ main, second, dark }) => ({
    back: [38, 32, flame(36, 34, 1.55, -68, main)],
    legs: legsAt([43, 56], 78, 6, dark, WOOD),
    body: [limb('M42 60L33 70', 5, SKIN), path('M41 54H58L67 82Q50 88 32 82', main), line('M39 69H61', GOLD, 3.5), oval(50, 60, 10, 7, STEEL)],
    head: [50, 54, ball(49, 37, 19, second), oval(53, 42, 15, 13, SKIN), path('M32 40Q30 16 54 18L62 10 62 20Q73 26 69 39L61 29 54 36 47 30 39 44', second), smile(56, 49, 3), blush(44, 48)],
    eyes: [55, 42, 13, 3.4, 'bead'], arm: armTo([58, 61, 73, 66], 5, SKIN), grip: [74, 66, 22, 1.05], crown: [48, 19],
  }),
  // A minotaur smith.
  tauro: ({ main, dark, light, second }) => ({
    back: [38, 74, limb('M38 74Q22 84 14 78', 3, dark), flame(14, 78, 0.5, -55)],
    legs: legsAt([39, 59], 76, 8, dark, '#4a3040'),
    body: [limb('M30 48Q14 54 30 66', 8, dark), path('M27 46Q50 32 72 46L60 76H38', dark), path('M40 55H60L61 80H38', WOOD), flame(50, 75, 0.5)],
    head: [52, 46, paired(53, path('M42 30Q6 34 6 6Q18 24 44 20', BONE)), oval(53, 33, 15, 15, main), puff(52, 19, 7, 5, second), oval(57, 44, 13, 9, light), spot(52, 43, 1.7, 2.4, INK), spot(62, 43, 1.7, 2.4, INK), limb('M53 50a4 4.5 0 1 0 8 0', 2, GOLD)],
    eyes: [55, 31, 14, 3.8, 'fierce'], arm: armTo([69, 52, 76, 76], 8, dark, main), grip: [77, 78, 48, 0.95], crown: [53, 17],
  }),
  // A spirit of flame that rises from a brazier.
  ifrin: ({ main, dark, glow }) => ({
    gait: 'hop',
    body: [paired(48, limb('M38 86L32 94', 4, dark), limb('M30 76q-10-2-6 7', 2.5, GOLD)), path('M27 73H69Q68 90 48 90T27 73', dark), limb('M27 73H69', 4, GOLD)],
    head: [48, 72, flame(24, 56, 0.55, -30), path('M46 72Q22 66 27 42L31 28 37 36Q34 16 54 4Q50 18 61 27L67 19Q76 42 70 56Q66 70 46 72', main), patch('M48 68Q32 62 35 47Q44 42 48 28Q54 40 64 42Q70 64 48 68', glow), grin(52, 56, 0.7)],
    eyes: [51, 47, 15, 4.6, 'fierce'], arm: armTo([68, 60, 81, 62], 5, main, glow), grip: [82, 60, 8, 0.95], crown: [47, 22],
  }),
  // A lean wyvern in flight.
  skarn: ({ main, second, dark, light }) => ({
    gait: 'fly',
    back: [46, 52, batWing(52, 48, 0.9, 35, dark, dark), batWing(44, 54, 1.1, 5, second, dark)],
    body: [limb('M42 68Q30 92 12 78', 5.5, main), path('M16 72L1 70 8 86', second), limb('M46 72L44 84 50 86M56 70L57 81 63 83', 4, dark), oval(49, 62, 14, 14, main), limb('M54 56Q66 48 63 34', 11, main), line('M55 69Q68 56 66 44', light, 5)],
    head: [63, 38, path('M60 24L44 11 66 17', BONE), path('M54 28Q56 15 70 17L92 27Q94 35 84 37L64 40Q54 38 54 28', main), line('M74 33L89 32'), patch('M78 33l2 5 2.5-5', WHITE), spot(87, 28, 1.2, 1.2, INK)],
    eyes: [68, 26, 0, 5, 'fierce'], arm: armTo([58, 60, 77, 62], 4, main), grip: [77, 62, 0, 0.85], crown: [67, 16],
  }),
  // The dragon queen.
  vulkara: ({ main, second, dark, light }) => ({
    back: [38, 60, batWing(36, 62, 1.25, 22, second, dark)],
    legs: legsAt([34, 58], 82, 11, dark),
    body: [path('M28 72Q10 86-2 72Q0 96 34 90', dark), flame(-1, 73, 0.6, -10), oval(46, 75, 23, 15, dark), limb('M54 72Q66 56 56 32', 16, dark), line('M57 80Q72 60 62 38', light, 7), line('M62 52h7M63 60h7M60 68l7 2', second, 1.5)],
    head: [58, 34, placed(12, -6, 0, 0.92, path('M42 24Q26 20 27 2Q35 14 49 15', GOLD), path('M56 16Q53 6 58 0L66 18', GOLD), path('M38 28L28 33 37 38 33 46 44 45', second), path('M36 32Q36 13 56 14Q68 14 71 26Q92 25 90 38Q88 48 58 48Q36 48 36 32', main), line('M58 40Q70 45 86 40'), patch('M63 42l2.5 5 3-4M74 43l2.5 5 2.5-6', WHITE), spot(83, 31, 1.5, 1.8, INK))],
    eyes: [64, 20, 14, 4.3, 'fierce'], arm: armTo([64, 74, 88, 80], 6, dark, main), grip: [89, 80, 14, 0.8], crown: [59, 7],
  }),
};
