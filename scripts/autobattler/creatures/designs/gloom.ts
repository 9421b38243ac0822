import { armTo, type Designs, legsAt } from '../design';
import {
  BONE,
  ball,
  batWing,
  box,
  GOLD,
  grin,
  INK,
  leaf,
  limb,
  line,
  oval,
  PINK,
  paired,
  patch,
  path,
  placed,
  puff,
  STEEL,
  smile,
  spot,
  star,
  WHITE,
  WOOD,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const GLOOM: Designs = {
  // A round bat.
  flatter: ({ main, dark, second }) => ({
    gait: 'fly',
    back: [50, 58, paired(50, batWing(38, 62, 0.9, -5, dark, main))],
    body: [limb('M44 72v7M56 72v7', 3, dark), paired(50, path('M35 50Q26 32 33 22Q46 28 48 42', main), patch('M37 43Q32 34 35 28Q42 33 43 41', PINK)), ball(50, 57, 18, main), spot(51, 69, 8, 4, second), grin(52, 61, 0.7)],
    eyes: [52, 53, 15, 4.8, 'wide'], grip: [60, 80, 50, 0.62], crown: [50, 39],
  }),
  // A gargoyle that brought its pedestal along.
  gargo: ({ second, dark, main }) => ({
    gait: 'hop',
    back: [48, 56, paired(48, path('M40 60L20 14Q4 36 10 68Q16 58 21 68Q28 58 40 66', dark), line('M20 18L21 62', main, 1.5))],
    body: [box(28, 84, 40, 12, second, 2), box(23, 79, 50, 7, second, 2), oval(48, 64, 17, 15, second), paired(48, oval(33, 71, 8, 9, second), limb('M42 64V78', 6, second))],
    head: [49, 54, paired(50, path('M40 34Q32 26 39 18L46 31', main), path('M37 40L27 36 35 49', second)), box(34, 30, 33, 27, second, 10), box(38, 47, 28, 11, second, 5), path('M42 50l2-7 3 7M57 50l3-7 2 7', WHITE), line('M48 31l2 4-2 2', INK, 1.1)],
    eyes: [52, 40, 14, 3.8, 'fierce'], grip: [73, 68, 6, 0.78], crown: [50, 29],
  }),
  // A witch on her broom.
  trude: ({ main, dark, glow }) => ({
    gait: 'fly',
    back: [28, 78, path('M28 76Q12 66 0 72L6 78 0 83 7 85 3 91Q18 92 29 82', '#e8c060')],
    body: [limb('M26 79L88 72', 3.6, WOOD), limb('M54 76L56 87h7', 4.5, INK), path('M42 52H56L64 78Q46 86 28 78', main)],
    head: [50, 54, path('M36 34L24 56 34 53 36 60 46 50', '#ff8a3c'), oval(51, 44, 14, 13, '#a5dc72'), path('M58 43Q76 44 75 53L58 50', '#a5dc72'), smile(53, 51, 3.5), path('M36 30Q42 16 36 10L22 14Q36-6 50 8L62 30', dark), line('M38 26H59', glow, 4), oval(49, 32, 27, 5, dark)],
    eyes: [54, 42, 12, 3.6, 'wide'], arm: armTo([55, 62, 79, 66], 5, main, '#a5dc72'), grip: [82, 64, 18, 0.75], crown: [49, 26],
  }),
  // An empty cowl, with a book that follows it.
  morvan: ({ main, dark, glow, light }) => ({
    gait: 'fly',
    back: [18, 56, placed(14, 50, -15, 1, path('M0 0L-12-5V10L0 15 12 10V-5', light), line('M0 1V14M-8 2l5 2M3 4l5-2', dark, 1.3)), star(13, 36, 5, 2, 4, glow)],
    body: [path('M38 44H62Q66 68 72 88L61 83 54 93 46 84 36 92 33 83 20 86Q34 68 38 44', main), line('M52 54V84', GOLD, 3), path('M30 54Q48 36 70 54L52 63', dark), ball(52, 58, 3.4, glow)],
    head: [50, 48, path('M50 6Q28 20 31 40Q34 54 52 53T70 38Q70 22 50 6', main), patch('M53 20Q38 30 39 41Q42 49 53 49T66 39Q64 28 53 20', INK)],
    eyes: [54, 38, 12, 3.4, 'lit'], arm: [64, 56, path('M62 54L80 58 76 72', main), ball(81, 62, 4, light)], grip: [82, 60, 6, 1.1], crown: [50, 15],
  }),
  // A raven who is a plague doctor.
  schnabel: ({ dark, main, light, glow }) => ({
    back: [32, 74, [-125, -100, -75].map((turn) => leaf(34, 76, 1.15, turn, dark))],
    legs: legsAt([42, 54], 82, 3, GOLD),
    body: [path('M38 48H57Q68 70 64 84H30Q28 66 38 48', dark), puff(48, 52, 12, 8, light), spot(54, 68, 1.8, 1.8, GOLD), spot(55, 76, 1.8, 1.8, GOLD), box(33, 70, 8, 11, glow, 3)],
    head: [48, 48, ball(47, 37, 14, dark), path('M54 29Q80 30 90 54Q70 43 52 46', BONE), line('M58 39Q74 39 86 50', WOOD, 1.2), ball(51, 35, 7, GOLD), box(34, 3, 25, 22, dark, 3), line('M36 19H57', main, 4.5), oval(47, 25, 22, 4, dark)],
    eyes: [51, 35.5, 0, 4.2, 'wide'], arm: armTo([58, 64, 75, 78], 6, dark, light), grip: [76, 82, 22, 0.72], crown: [47, 4],
  }),
  // A werewolf in torn trousers, howling.
  lykas: ({ second, dark, main, light }) => ({
    back: [32, 74, path('M34 70Q16 74 6 60Q2 88 34 82', second)],
    legs: [[56, 74, limb('M56 74L64 83 58 92h9', 8, second)], [40, 74, limb('M40 74L42 83 33 92h9', 8, second)]],
    body: [path('M24 48L16 36 28 36 26 23 38 28 44 17 54 28 72 40 60 74H36', dark), path('M28 42Q50 28 70 44L59 72H38', second), patch('M44 46H62L57 58 53 55 50 66', light), path('M35 68H61L64 80 56 76 50 80 44 76 34 80', main), limb('M30 46Q16 54 20 68', 9, second), path('M15 70l0 9 4-6 3 7 2-7 4 4-1-8', WHITE)],
    head: [56, 40, path('M46 24L38 6 56 16', second), path('M44 30Q44 14 60 15L80 6Q87 10 84 17L70 28 84 28Q82 38 62 43Q46 44 44 30', second), patch('M65 29L82 19 81 29', INK), patch('M70 26l3 3 1-6M76 22l3 4 1-6', WHITE), ball(83, 9, 2.6, INK)],
    eyes: [58, 24, 0, 4.6, 'fierce'], arm: armTo([67, 48, 80, 66], 9, second), grip: [81, 67, 28, 1], crown: [53, 14],
  }),
  // The reaper.
  hein: ({ dark, main, light }) => ({
    gait: 'fly',
    back: [38, 50, path('M40 42Q14 46 0 70L13 66 8 82 22 74 22 88 42 74', main)],
    body: [path('M34 44H60L64 88 55 82 48 94 41 83 28 90', '#3c2868'), line('M49 56v14M43 59h12M44 65h10', light, 2.2)],
    head: [47, 48, path('M26 14Q44 6 58 16Q70 28 64 44Q48 58 32 46Q24 34 32 22', dark), path('M37 32Q37 20 50 20T63 33Q63 39 58 41V47H44V41Q37 39 37 32', light), spot(45, 32, 5, 5.5, INK), spot(57, 32, 4.6, 5.5, INK), line('M48 43v4M53 43v4', INK, 1.2), patch('M51 37l-2 4h4', INK)],
    eyes: [51, 32, 12, 2.4, 'lit'], arm: [60, 56, limb('M72 92L82 4', 3.6, WOOD), path('M86 2Q54-12 28 6Q58-1 82 14', STEEL), limb('M60 56L74 61', 7, dark), ball(76, 61, 4.2, light)], crown: [46, 13],
  }),
};
