import { armTo, type Designs } from '../design';
import {
  ball,
  blush,
  bolt,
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
  puff,
  RED,
  SKIN,
  STEEL,
  smile,
  spot,
  WOOD,
  wing,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const STORM: Designs = {
  // A ram whose fleece is a thundercloud, on legs of lightning.
  donner: ({ second, dark, glow, light }) => ({
    legs: [[42, 62, bolt(20, 94, 1.3, 4)], [42, 62, bolt(55, 94, 1.3, -8)]],
    body: [puff(26, 52, 18, 8, second), puff(45, 48, 21, 9, second)],
    head: [62, 48, limb('M78 32Q94 24 93 40', 6, glow), oval(72, 46, 14, 15, dark), puff(71, 31, 9, 6, light), limb('M62 34Q47 25 46 41Q48 53 58 48Q60 43 55 42', 6.5, glow), spot(76, 54, 8, 5.5, second), line('M73 53l3 2 3-2M76 55v3', INK, 1.4)],
    eyes: [75, 44, 12, 3.8, 'fierce'], grip: [27, 46, -24, 0.8], crown: [71, 24],
  }),
  // An electric jellyfish.
  britzel: ({ main, second, glow, light }) => ({
    gait: 'fly',
    legs: [[46, 56, limb('M29 58l-5 10 7 5-7 13M52 58l4 12-6 6 5 14', 3, glow)], [46, 56, limb('M40 58Q34 68 41 75T38 92M62 58Q68 66 63 73T68 86', 4.5, second)]],
    body: [path('M19 54Q18 22 46 22T73 54Q70 63 63 58Q58 65 52 59Q46 65 40 59Q34 65 29 58Q21 63 19 54', main), spot(33, 33, 6, 3.5, light), smile(50, 50, 3), blush(35, 50), blush(64, 50)],
    eyes: [50, 44, 17, 4.2, 'bead'], arm: [68, 58, limb('M68 58Q76 70 84 62', 3.5, second)], grip: [85, 62, 10, 0.8], crown: [46, 22],
  }),
  // A hummingbird.
  zirp: ({ main, dark, glow, light, second }) => ({
    gait: 'fly',
    back: [42, 54, wing(48, 50, 0.85, 50, dark, main), wing(42, 56, 0.95, 8, second, main)],
    body: [leaf(40, 68, 1.2, -150, dark), leaf(40, 68, 1.25, -120, glow), oval(48, 61, 13, 14, main), spot(53, 64, 7, 9, light)],
    head: [54, 52, bolt(54, 34, 0.6, -30), path('M68 40L99 46 68 47', GOLD), ball(58, 43, 13, main), spot(61, 52, 7, 3.5, '#ff6f96')],
    eyes: [61, 41, 0, 5, 'wide'], arm: [52, 72, limb('M52 73L62 78', 2.5, GOLD)], grip: [62, 80, 55, 0.62], crown: [58, 30],
  }),
  // A harpy, swooping with her talons first.
  aella: ({ main, dark, second, glow }) => ({
    gait: 'fly',
    back: [46, 50, wing(46, 46, 1.1, 38, main, dark), wing(44, 52, 1.1, -4, dark, main)],
    legs: [[52, 68, limb('M54 66L72 72M77 67L72 72 77 77', 3, glow)], [48, 70, limb('M48 70L64 83M70 81L64 83 65 90', 3, glow)]],
    body: [[-105, -135].map((turn) => leaf(42, 68, 1.2, turn, second)), limb('M56 52L46 66', 15, main), puff(57, 53, 8, 6, second)],
    head: [58, 48, path('M48 44L42 34 48 31 44 19 54 22 58 8 65 20 76 15 74 28 79 34 74 44', second), oval(63, 37, 14, 12, SKIN), path('M48 34Q51 21 64 22T78 34L70 29 64 35 57 29', second), grin(65, 42, 0.45)],
    eyes: [64, 37, 13, 3.6, 'fierce'], grip: [76, 72, 65, 0.8], crown: [61, 18],
  }),
  // A djinn on a whirlwind.
  samum: ({ main, second, dark, light, glow }) => ({
    gait: 'fly',
    back: [48, 64, oval(42, 91, 5, 3, second), oval(48, 84, 10, 4.5, light), oval(45, 76, 15, 5.5, second)],
    body: [limb('M34 48Q18 56 32 63', 7.5, main), path('M29 46Q48 38 68 46L60 68H38', main), limb('M36 67H61', 6, glow), line('M42 54q6 4 6-2q1 6 7 2', dark, 1.4)],
    head: [50, 44, ball(35, 39, 3.4, GOLD), oval(51, 34, 14, 12, main), path('M49 44L55 55 58 44', dark), line('M44 39q5 4 10 0q5 4 10-1', INK, 2.4), oval(49, 18, 20, 11, light), line('M32 21Q46 20 56 9M42 27Q58 24 65 14', second), leaf(54, 17, 0.8, 15, glow), ball(54, 19, 3.6, RED)],
    eyes: [54, 33, 12, 3.4, 'sleepy'], arm: armTo([65, 49, 80, 58], 7, main), grip: [81, 58, 8, 1], crown: [45, 8],
  }),
  // A samurai in a wide hat.
  raiko: ({ dark, main, glow, light }) => ({
    back: [42, 50, path('M44 46Q26 40 6 48L15 52 8 60Q28 50 44 55', glow)],
    legs: [[56, 72, path('M48 68H60L73 92H54', dark), oval(66, 94, 8, 2.6, light)], [42, 72, path('M38 68H51L45 92H26', dark), oval(35, 94, 8, 2.6, light)]],
    body: [path('M38 48H60L62 72H36', main), paired(49, path('M40 49L27 53 24 66 38 63', dark)), line('M37 69H61', glow, 4), line('M43 51L52 63 57 51', light, 2.2)],
    head: [50, 48, oval(51, 39, 14, 12, '#2c2760'), limb('M39 48H61', 5.5, glow), path('M15 33L50 11 86 31Q50 39 15 33', '#e8c878'), line('M50 13L36 33M50 13L64 33', WOOD, 1.2)],
    eyes: [54, 40.5, 12, 2.8, 'lit'], arm: [60, 58, path('M74 64L78 48 74 47 85 30 81 29 98 6 92 28 96 29 84 46 88 48 79 66', glow), limb('M71 62L83 67', 3, STEEL), limb('M62 58L75 69', 6, main), ball(76, 70, 4.2, SKIN)], crown: [50, 14],
  }),
  // The thunderbird.
  orkan: ({ dark, main, light, glow }) => ({
    gait: 'fly',
    back: [50, 54, paired(50, bolt(18, 36, 0.9, -25), wing(42, 58, 1.3, 4, main, dark))],
    body: [[-155, 180, 155].map((turn) => bolt(49, 72, 0.95, turn)), oval(50, 58, 16, 20, dark), line('M42 60l4 4 4-4 4 4 4-4M45 68l5 4 5-4', main), limb('M43 75v6l-4 3m4-3l4 3', 3, GOLD)],
    head: [51, 44, path('M44 18L26 10 35 24 27 27 37 34 34 49 43 45 49 53 55 46 64 49 67 28Q64 14 44 18', light), path('M61 27Q80 24 79 43Q72 36 60 39', GOLD), spot(68, 30, 1, 1, INK), patch('M40 32l8 2-5 3 6 3-10-1', glow)],
    eyes: [55, 28, 0, 5, 'fierce'], arm: [58, 70, limb('M58 72L72 74', 4, GOLD)], grip: [73, 74, 15, 0.8], crown: [51, 16],
  }),
};
