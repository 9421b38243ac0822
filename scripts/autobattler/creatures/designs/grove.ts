import { armTo, type Designs, legsAt } from '../design';
import {
  BONE,
  ball,
  blush,
  GOLD,
  INK,
  leaf,
  limb,
  line,
  oval,
  PINK,
  paired,
  patch,
  path,
  puff,
  RED,
  SKIN,
  STEEL,
  smile,
  spot,
  WHITE,
  WOOD,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const GROVE: Designs = {
  // A mantis, with blades for arms.
  sichel: ({ main, dark, light, glow }) => ({
    back: [42, 70, leaf(44, 72, 1.9, -78, dark), leaf(44, 68, 1.5, -55, glow)],
    legs: [[44, 74, limb('M42 74L30 80 26 95M48 74L58 82 56 95', 3, dark)], [44, 74, limb('M44 74L39 84 40 95M50 72L65 80 69 95', 3, main)]],
    body: [limb('M48 54L36 52 30 42', 3.5, main), path('M32 44Q18 38 17 58Q22 49 31 49', STEEL), limb('M45 72Q52 62 51 46', 9, main), line('M50 68L54 54', light, 3)],
    head: [52, 46, limb('M48 26Q46 14 36 12M58 26Q62 14 71 13', 1.6, dark), path('M36 28Q54 20 71 28Q66 46 55 49Q42 46 36 28', main), ball(41, 31, 8, glow), ball(66, 31, 8, glow), smile(55, 41, 3)],
    eyes: [54, 31, 24, 4.6, 'bead'], arm: [54, 56, limb('M54 56L67 62 76 48', 4.5, main), path('M72 46Q94 38 94 74Q86 56 75 54', STEEL)], crown: [54, 23],
  }),
  // A toadstool.
  bovist: ({ light, glow }) => ({
    legs: legsAt([41, 55], 88, 6, light),
    body: [path('M36 54Q26 88 38 90H58Q70 88 61 54', light), smile(51, 77, 3), blush(39, 76), blush(61, 76)],
    head: [48, 58, path('M12 56Q14 24 47 23T83 54Q48 68 12 56', RED), spot(32, 40, 7, 5.5, light), spot(56, 33, 6, 4, light), spot(67, 48, 6, 4.5, light), spot(47, 52, 4.5, 3.5, light), spot(21, 52, 3, 2.4, light), ball(12, 30, 2.6, glow), ball(21, 20, 1.8, glow)],
    eyes: [50, 70, 14, 3.8, 'sleepy'], arm: armTo([63, 78, 79, 82], 4, light), grip: [80, 82, 20, 0.7], crown: [47, 24],
  }),
  // A boar with a mossy back.
  borste: ({ second, dark, main }) => ({
    back: [14, 66, limb('M15 68q-10 0-7-7q4-3 4 2', 2.5, PINK)],
    legs: legsAt([24, 35, 54, 65], 80, 8, second, '#54382f'),
    body: [path('M14 60L13 46 24 48 26 35 36 41 42 28 50 37 60 29 64 46', dark), oval(43, 65, 31, 21, second), patch('M18 54Q38 38 60 48Q52 58 44 53Q36 62 30 55Q24 60 18 54', main)],
    head: [60, 66, path('M54 52L52 36 67 46', second), oval(69, 65, 19, 18, second), path('M70 48L76 37 81 53', second), oval(85, 71, 9, 8, PINK), spot(83, 71, 1.5, 2.5, INK), spot(89, 71, 1.5, 2.5, INK), path('M76 81Q60 82 62 63Q68 74 77 75', BONE), path('M91 78Q102 74 99 60Q97 69 92 71', BONE)],
    eyes: [75, 58, 13, 3.8, 'fierce'], grip: [24, 54, -32, 0.85], crown: [66, 45],
  }),
  // A frog who balances on the golden ball.
  quabb: ({ main, dark, light }) => ({
    gait: 'hop',
    body: [ball(47, 82, 14, GOLD), spot(42, 77, 4, 3, WHITE), paired(47, limb('M40 56L18 54 32 72 23 76', 5.5, dark)), oval(47, 54, 14, 13, main), spot(48, 57, 8, 8, light)],
    head: [47, 46, ball(35, 20, 10, main), ball(61, 20, 10, main), oval(48, 33, 25, 13, main), line('M32 34Q50 45 66 33'), blush(29, 36), blush(68, 35), path('M48 47l-8-4v8l16-8v8', RED)],
    eyes: [48.5, 20, 26, 5.8, 'wide'], arm: armTo([59, 49, 85, 47], 4, main), grip: [86, 47, 14, 0.8], crown: [48, 17],
  }),
  // An elf in a hood of leaves.
  linde: ({ main, dark, second }) => ({
    back: [42, 52, path('M44 50Q26 58 18 84L28 80 32 87 46 78', dark)],
    legs: legsAt([43, 54], 76, 5, second, WOOD),
    body: [path('M41 50H56L62 78 54 74 49 81 43 74 36 78', main), line('M40 66H58', WOOD, 3)],
    head: [49, 50, path('M66 34Q66 12 46 14Q30 12 16 4Q20 26 31 36Q34 52 50 52T66 34', dark), paired(51, path('M39 36L22 31Q28 44 40 44', SKIN)), oval(52, 38, 14, 12, SKIN), path('M37 36Q38 22 54 23Q66 24 67 35L58 29 50 34 46 29', '#e8602e'), limb('M38 44Q33 54 38 63', 5, '#e8602e'), puff(38, 24, 6, 5, PINK), smile(55, 44, 2.5), leaf(56, 20, 0.7, 40, main)],
    eyes: [54, 38, 12, 3.2, 'bead'], arm: armTo([55, 57, 76, 59], 4.5, SKIN), grip: [75, 59, 0, 1.15], crown: [47, 15],
  }),
  // A walking oak.
  knorz: ({ main, dark, second }) => ({
    legs: [[56, 78, path('M50 76H61Q63 90 76 96H56', second)], [42, 78, path('M37 76H48L42 96H22Q36 90 37 76', second)]],
    body: [limb('M37 60L20 64 14 74M20 64L10 60', 4.5, second), path('M30 32H68Q60 56 62 83Q49 87 36 83Q38 56 30 32', second), line('M41 73v7M57 75v6', WOOD), path('M50 52l7 9-8 1', WOOD), smile(50, 67, 5)],
    head: [49, 38, puff(16, 26, 16, 7, dark), puff(82, 25, 16, 7, dark), puff(35, 20, 17, 8, main), puff(60, 18, 19, 8, main), [[18, 28], [52, 12], [76, 28]].map(([x = 0, y = 0]) => ball(x, y, 3.2, RED))],
    eyes: [50, 48, 15, 4.4, 'sleepy'], arm: armTo([61, 60, 78, 67], 5, second), grip: [84, 68, 5, 0.8], crown: [48, 3],
  }),
  // A white stag whose antlers bloom.
  albrun: ({ light, main, second, glow }) => ({
    back: [20, 60, leaf(22, 62, 0.8, -55, main)],
    legs: legsAt([25, 34, 53, 62], 70, 5, light, second),
    body: [oval(43, 64, 24, 13, light), limb('M58 62L64 42', 13, light), [28, 36, 44].map((x) => spot(x, 58 + (x % 3) * 2, 2.2, 1.8, second)), [130, 170, 215].map((turn) => leaf(61, 52, 0.85, turn, main))],
    head: [64, 44, paired(63, limb('M58 28Q42 22 36 2M48 20L32 19 26 12M43 14L50 2', 3.4, second), puff(35, 2, 5.5, 5, PINK), leaf(27, 13, 0.5, -40, glow), leaf(54, 34, 0.75, -80, light)), path('M52 34Q54 23 66 24Q76 25 78 34L86 41Q84 50 70 48Q52 48 52 34', light), spot(84, 41, 2.8, 2.2, INK), blush(62, 42)],
    eyes: [68, 35, 12, 3.2, 'bead'], grip: [38, 64, -28, 0.75], crown: [64, 23],
  }),
};
