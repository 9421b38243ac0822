import { armTo, type Designs, legsAt } from '../design';
import {
  ball,
  blush,
  box,
  GOLD,
  INK,
  leaf,
  limb,
  line,
  oval,
  patch,
  path,
  SKIN,
  STEEL,
  smile,
  spot,
  star,
  WHITE,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const TIDE: Designs = {
  // A crab with one huge claw.
  kniff: ({ second, light, main }) => ({
    legs: [[44, 80, limb('M30 78L17 82 14 94M56 82L66 86 66 95', 4, second)], [44, 80, limb('M34 82L26 87 26 95M60 78L74 84 77 94', 4, second)]],
    body: [limb('M28 70L15 63', 4, second), path('M16 66Q2 60 10 48L14 56 20 49Q26 62 16 66', second), limb('M38 64V52M53 64V52', 3.5, second), ball(37, 49, 6.5, second), ball(54, 49, 6.5, second), oval(45, 74, 23, 14, second), spot(46, 82, 14, 4.5, light), smile(47, 72, 5), ball(30, 67, 3, main)],
    eyes: [45.5, 49, 17, 5.2, 'wide'],
    arm: [64, 72, limb('M64 72L78 64', 6, second), path('M78 68Q58 56 68 36Q73 27 82 26L79 48 94 35Q104 62 78 68', second), path('M68 57Q80 64 94 57L88 68H76', STEEL), [73, 81, 88].map((x) => spot(x, 63, 1.3, 1.3, INK))],
    crown: [45, 41],
  }),
  // A seahorse.
  pip: ({ main, second, light, glow }) => ({
    gait: 'fly',
    back: [38, 60, path('M40 60L22 47Q17 60 23 72', second), line('M36 60L23 55M36 61L23 66', light, 1.3)],
    body: [limb('M46 68Q38 82 47 89Q58 93 58 83Q56 78 51 81', 6.5, main), oval(49, 61, 13, 15, main), spot(54, 62, 7, 11, light), line('M49 57h11M49 63h11M50 68h8', main, 1.3)],
    head: [48, 48, star(43, 31, 20, 12, 8, second), limb('M58 38L75 40', 8, main), oval(77, 40, 3.5, 6.5, main), ball(49, 35, 14, main), blush(50, 43), ball(86, 30, 3, glow)],
    eyes: [53, 33, 0, 5.6, 'wide'], arm: armTo([58, 62, 71, 66], 3.5, main), grip: [71, 66, 0, 0.7], crown: [48, 20],
  }),
  // An old turtle, whose shell is his shield.
  morro: ({ main, dark, light, second }) => ({
    back: [14, 82, path('M16 78L2 86 18 86', main)],
    legs: legsAt([22, 33, 52, 63], 83, 9, main),
    body: [limb('M30 46V34M30 41L23 35M30 39L36 32', 3.5, second), path('M10 80Q10 42 42 42T72 80', dark), line('M30 56L42 51 54 56V68L42 73 30 68ZM30 56L20 54M54 56L62 53M30 68L15 74M54 68L68 74M42 51V44', main, 2), limb('M10 81H71', 6, light)],
    head: [68, 74, limb('M68 76Q84 70 81 42', 9, main), oval(83, 33, 15, 13, main), smile(87, 39, 5), line('M73 24l8-2M88 22l7 2', WHITE, 3.2)],
    eyes: [85, 31, 13, 3.8, 'bead'], grip: [62, 80, -6, 0.7], crown: [83, 19],
  }),
  // An anglerfish.
  funzel: ({ dark, main, glow }) => ({
    gait: 'fly',
    back: [24, 62, path('M26 62L4 44Q11 62 4 80', main)],
    body: [path('M26 46L28 31 37 37 42 28 50 38', main), limb('M56 38Q60 12 80 20', 2.5, dark), spot(83, 26, 12, 12, `${glow}55`), ball(83, 26, 6, '#fff58a'), oval(50, 61, 30, 25, dark), patch('M46 63Q64 66 80 56L81 73Q60 86 46 63', INK), patch('M52 64l4 8 3-8 5 7 3-9 5 6 3-9', WHITE), limb('M46 66Q60 90 84 74', 5, main), path('M60 78l2-9 5 9M73 77l4-13 4 10', WHITE)],
    eyes: [54, 50, 0, 7, 'wide'], arm: [38, 68, path('M40 66Q26 64 24 78Q38 80 40 66', main)], grip: [30, 78, 215, 0.7], crown: [48, 34],
  }),
  // A shark who stands on his tail.
  nereo: ({ main, dark, light, second }) => ({
    gait: 'hop',
    back: [34, 48, path('M38 36Q22 30 10 36Q24 44 30 60', dark)],
    body: [path('M44 84Q30 80 20 72Q20 86 26 89L18 96Q38 98 52 92', dark), path('M86 30Q70 12 48 20Q26 30 30 62Q32 94 50 93Q70 88 68 50Q82 44 86 30', main), patch('M82 35Q56 36 50 46Q42 72 52 90Q68 82 66 49Q78 44 82 35', light), patch('M54 40L78 38Q70 54 54 40', INK), patch('M56 40l3 5 3-5 3 5 3-5 3 4 3-5', WHITE), line('M38 42v8M43 41v8', dark), line('M32 68Q50 76 67 68', second, 5)],
    eyes: [58, 29, 0, 4.8, 'fierce'], arm: [60, 60, path('M56 56Q72 56 84 68Q68 74 56 66', dark)], grip: [81, 69, 18, 1], crown: [54, 18],
  }),
  // A singing mermaid.
  lorelei: ({ main, second, dark, glow }) => ({
    gait: 'hop',
    back: [20, 80, leaf(18, 76, 1.1, -50, glow), leaf(18, 76, 1.1, 10, glow)],
    body: [path('M34 26Q18 44 28 54Q22 66 40 66L68 60Q76 44 66 28', second), path('M43 62Q42 82 30 82Q22 82 21 73L14 76Q14 97 42 96Q70 94 61 62', main), line('M46 76q3 3 6 0q3 3 6 0M40 85q3 3 6 0q3 3 6 0', dark, 1.3), box(43, 46, 18, 21, SKIN, 7), ball(48, 56, 4.5, glow), ball(57, 56, 4.5, glow)],
    head: [52, 46, ball(50, 29, 19, second), oval(54, 34, 14, 13, SKIN), path('M33 36Q30 10 54 11Q72 13 69 31Q58 28 54 20Q48 32 33 36', second), star(38, 20, 8, 4, 5, GOLD), spot(57, 42, 2.2, 2.8, '#a12a45'), blush(46, 40)],
    eyes: [56, 34, 13, 3.4, 'bead'], arm: armTo([61, 53, 77, 60], 4.5, SKIN), grip: [78, 60, 8, 1], crown: [53, 11],
  }),
  // A kraken.
  abyssa: ({ dark, main, second, glow }) => ({
    gait: 'hop',
    back: [34, 70, limb('M34 70Q6 74 8 50Q10 38 17 44', 7, dark), [[7, 58], [12, 68]].map(([x = 0, y = 0]) => spot(x, y, 2, 2, second))],
    legs: [[48, 68, limb('M38 70Q32 96 14 91Q8 87 13 83M54 72Q56 96 68 92', 8, main)], [48, 68, limb('M45 72Q46 94 35 93M62 70Q70 92 86 90Q93 87 89 81', 8, main)]],
    body: oval(50, 68, 20, 9, dark),
    head: [50, 68, path('M48-4L20 22 34 28H64L77 20', second), path('M48 0Q24 26 27 56Q27 72 50 72T73 56Q74 26 48 0', dark), spot(44, 24, 3, 4, glow), spot(55, 31, 2.5, 3, glow), spot(38, 36, 2, 2.6, glow), spot(54, 65, 3, 2.4, INK)],
    eyes: [53, 52, 21, 7, 'fierce'], arm: [68, 68, limb('M68 70Q90 74 87 54', 6.5, dark)], grip: [88, 54, 5, 1], crown: [48, 10],
  }),
};
