import { armTo, type Designs, legsAt } from '../design';
import {
  ball,
  blush,
  flame,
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
  smile,
  spot,
  star,
  WOOD,
  wing,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const DAWN: Designs = {
  // A fox musketeer.
  reinek: ({ dark, light, second }) => ({
    back: [40, 80, path('M42 84Q6 94 6 52Q32 54 42 74', dark), patch('M7 54Q18 55 25 61L18 63 19 69 13 67 10 73Q6 64 7 54', light)],
    legs: legsAt([45, 56], 82, 5, dark, WOOD),
    body: [oval(50, 74, 12, 13, dark), spot(53, 75, 6, 9, light), line('M41 66L59 81', second, 3.5)],
    head: [50, 62, path('M35 42L33 20 49 34M55 34L67 20 68 43', dark), patch('M37 35L36 26 43 33', INK), path('M28 54L35 44Q40 32 53 33T69 46L82 52Q74 63 52 64Q38 63 28 54', dark), patch('M33 55Q46 50 56 55L78 54Q70 62 52 62Q40 61 33 55', light), ball(81, 51, 2.3, INK), smile(62, 57, 3.5), leaf(44, 35, 1, -60, second)],
    eyes: [56, 46, 14, 3.8, 'sleepy'], arm: armTo([58, 72, 73, 78], 4.5, dark), grip: [74, 78, 38, 0.88], crown: [51, 32],
  }),
  // A scholarly owl, perched on a crescent.
  kauz: ({ main, dark, light, second, glow }) => ({
    gait: 'fly',
    back: [34, 50, wing(34, 54, 0.72, -22, dark, main)],
    body: [path('M16 68Q28 98 56 94Q76 90 82 72Q50 94 16 68', glow), limb('M43 70v10M54 70v10', 3.2, dark), oval(48, 57, 15, 16, main), spot(50, 60, 9, 10, light), line('M44 58l3 3 3-3 3 3 3-3', dark, 1.5)],
    head: [48, 46, path('M26 32L19 5 38 16Q48 12 59 16L77 5 71 32Q70 48 48 48T26 32', main), ball(38, 31, 10.5, light), ball(60, 31, 10.5, light), line('M38 21a10 10 0 1 0 .1 0M60 21a10 10 0 1 0 .1 0', second, 2.2), path('M45 38H54L49 46', dark)],
    eyes: [49, 31, 22, 6, 'bead'], arm: [62, 54, path('M61 51Q76 50 87 58Q74 66 61 61', dark)], grip: [87, 58, 14, 0.8], crown: [48, 14],
  }),
  // A tigress about to pounce.
  saffra: ({ dark, light, main }) => ({
    back: [18, 60, limb('M18 60Q2 50 11 38Q18 30 11 22', 6, dark), line('M5 47l6 1M10 34l6 3', INK, 2.4)],
    legs: [[42, 74, limb('M30 68L34 82 30 93h5M66 82L82 92h7', 7, dark)], [42, 74, limb('M20 66L20 82 14 93h6M52 80L58 93h10', 8, dark), spot(68, 93, 4, 3, light)]],
    body: [path('M12 66Q12 50 30 53L64 64 60 88Q34 84 18 78Q12 74 12 66', dark), patch('M22 53l3 15 4-15M34 55l1 15 6-13M45 59l0 13 6-11', INK)],
    head: [62, 72, paired(70, ball(56, 48, 6.5, dark), spot(56, 48, 3, 3, light), path('M54 62L46 72 58 78', light)), oval(70, 64, 19, 17, dark), patch('M67 48l3 9 3-9M52 60l8 3-8 3', INK), spot(74, 73, 11, 7, light), patch('M71 67h8l-4 4.5', PINK), line('M69 75q4 2 6-3q2 5 6 3', INK, 1.4), ball(52, 55, 2.4, main)],
    eyes: [73, 61, 16, 4.4, 'fierce'], grip: [82, 80, 75, 0.7], crown: [70, 46],
  }),
  // A griffin, rearing.
  gryff: ({ main, dark, light, second }) => ({
    back: [42, 54, wing(48, 50, 1, 45, second, light), wing(42, 56, 1.12, 10, light, second)],
    legs: legsAt([32, 48], 80, 8, main),
    body: [limb('M28 80Q10 88 9 72', 3, main), leaf(9, 74, 0.65, -5, dark), oval(38, 76, 16, 12, main), limb('M42 72L56 54', 21, main), path('M46 42H68L69 60 62 56 58 65 53 57 45 61', light)],
    head: [58, 44, path('M52 24L40 11 58 18', second), ball(60, 32, 14, light), path('M68 26Q87 25 85 42Q78 36 67 39', dark), blush(57, 39)],
    eyes: [63, 29, 0, 4.8, 'wide'], arm: armTo([62, 64, 80, 64], 5, dark), grip: [80, 64, 0, 0.88], crown: [60, 18],
  }),
  // A unicorn, whose horn heals.
  aurel: ({ light, second, main }) => ({
    back: [22, 62, path('M24 60Q6 48 4 68Q8 78 0 86Q22 88 22 68', second), line('M16 60Q8 66 12 80', main, 2.6)],
    legs: legsAt([27, 37, 53, 63], 76, 7, light, main),
    body: [oval(44, 69, 24, 14, light), limb('M58 66L63 48', 15, light), path('M34 55H50V72Q42 77 34 72', second), star(42, 65, 5, 2.4, 5, main)],
    head: [62, 52, puff(50, 49, 9, 6, main), puff(52, 35, 12, 7, second), path('M67 28L82 0 76 31', GOLD), line('M71 22l6 2M75 14l4 1', '#b8701c', 1.2), path('M56 30L57 17 65 27', light), ball(67, 40, 15, light), oval(80, 47, 10, 8.5, '#ffdbe4'), spot(84, 45, 1.3, 1.6, INK), smile(80, 50, 3), puff(64, 27, 7, 5, second)],
    eyes: [68, 39, 0, 4.8, 'bead'], grip: [32, 62, -25, 0.72], crown: [58, 22],
  }),
  // A sphinx, lying on her paws.
  sphinx: ({ main, dark, second, light }) => ({
    gait: 'hop',
    back: [10, 84, limb('M12 86Q-2 80 4 64', 3.4, main), leaf(4, 66, 0.6, 10, second)],
    body: [limb('M62 86H90', 8, dark), oval(38, 81, 29, 14, main), oval(21, 84, 13, 12, main), limb('M52 91H82', 9, main), line('M81 89v5M77 90v4', INK, 1.1), wing(48, 78, 0.8, -8, light, second)],
    head: [60, 66, path('M46 22Q60 14 75 22L88 54 76 60 74 76H66V60H54V76H46L44 60 32 54', '#3f7fd9'), line('M42 33H79M38 43H83M35 52H85M47 68h6M67 68h7', GOLD, 3.2), path('M47 32H75V48Q72 61 61 61T47 48', main), limb('M47 31H75', 3.5, GOLD), ball(61, 27, 3.6, second), smile(63, 53, 3), line('M62 45v4h2', dark, 1.4)],
    eyes: [62, 42, 14, 4.2, 'sleepy'], grip: [92, 78, 6, 0.8], crown: [60, 17],
  }),
  // A lion whose mane is the sun.
  solleon: ({ main, dark, light, second }) => ({
    back: [30, 78, limb('M38 84Q12 92 9 78', 3.4, main), flame(9, 79, 0.55, -15)],
    legs: legsAt([41, 57], 80, 8, main),
    body: [oval(49, 73, 14, 14, main), spot(51, 76, 8, 9, light), line('M37 81Q50 87 62 81', second, 4)],
    head: [50, 56, star(50, 32, 42, 26, 12, dark), star(50, 34, 30, 23, 12, '#ffa53a'), paired(51, ball(37, 20, 5.5, main)), oval(51, 36, 19, 18, main), spot(50, 45, 7, 5.5, light), spot(59, 45, 7, 5.5, light), patch('M49 38h11l-5.5 6', '#8e3a30'), line('M48 48q5 2 6.5-4q1.5 6 6.5 4', INK, 1.5)],
    eyes: [53, 31, 16, 4.2, 'fierce'], arm: armTo([66, 64, 76, 72], 9, main), grip: [80, 78, 5, 0.85], crown: [51, 15],
  }),
};
