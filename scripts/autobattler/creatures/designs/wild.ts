import { type Designs, legsAt } from '../design';
import {
  BONE,
  ball,
  box,
  flame,
  grin,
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
  spot,
  WHITE,
  WOOD,
} from '../shapes';

// biome-ignore format: a line for each part keeps a drawing readable
export const WILD: Designs = {
  slime: ({ main, light }) => ({
    gait: 'hop',
    body: [limb('M38 60L28 40', 3.5, WOOD), oval(26, 36, 5, 7, WOOD), path('M18 94Q12 86 23 82Q24 54 50 52T77 82Q90 88 82 95Q50 99 18 94', '#8fe05a'), spot(37, 64, 6, 3.5, light), spot(33, 85, 3.5, 3.5, main), spot(69, 88, 2.4, 2.4, main), spot(55, 83, 4, 4.5, INK)],
    eyes: [54, 71, 18, 5.4, 'wide'], crown: [50, 52],
  }),
  rat: ({ second, light }) => ({
    back: [24, 84, limb('M24 84Q2 86 8 68Q14 58 6 52', 3, PINK)],
    legs: legsAt([30, 38, 52, 60], 86, 4, PINK),
    body: [oval(42, 76, 23, 15, second), line('M32 66l3 5M40 64l2 5', INK, 1.2)],
    head: [60, 76, ball(70, 54, 8, second), path('M52 72Q54 58 68 60L93 75Q80 88 62 85Q52 82 52 72', second), ball(55, 56, 10, second), spot(55, 56, 6, 6, PINK), ball(93, 75, 3, PINK), box(79, 81, 6, 8, light, 1), line('M80 76l-9 3M80 74l-10-1', INK, 1)],
    eyes: [71, 69, 0, 4.4, 'fierce'], crown: [64, 56],
  }),
  goblin: ({ main, dark, second }) => ({
    legs: legsAt([42, 55], 84, 5, main),
    body: [path('M38 62H59L63 86 54 82 48 88 42 82 34 86', WOOD)],
    head: [48, 64, paired(49, path('M36 44L6 34Q14 58 35 58', main), patch('M31 47L15 41Q21 52 31 54', PINK)), oval(49, 50, 19, 16, main), grin(52, 57, 0.7), path('M52 48L66 54 52 55', main), path('M33 39Q34 24 49 24T65 39', second), limb('M62 32L74 27', 3, second)],
    eyes: [52, 46, 16, 4.2, 'fierce'], arm: [58, 70, limb('M58 70L72 76', 4.5, main), ball(78, 76, 9, dark), puff(80, 63, 5.5, 5, '#d0f060')], crown: [49, 24],
  }),
  troll: ({ dark, main }) => ({
    legs: legsAt([36, 58], 80, 13, '#84a89a'),
    body: [path('M18 60Q14 22 48 22Q78 24 74 60Q76 84 46 84T18 60', '#84a89a'), puff(34, 27, 10, 6, main), path('M24 74H70L66 88 56 84 47 90 38 84 27 88', WOOD), limb('M22 46Q8 62 12 80', 11, '#84a89a'), spot(48, 66, 1.5, 2, dark)],
    head: [58, 48, oval(59, 41, 17, 16, '#9bbfae'), box(44, 47, 31, 12, '#84a89a', 6), path('M48 50l1-10 5 10M66 50l4-10 2 10', BONE), oval(61, 43, 6, 7, '#d99a8c')],
    eyes: [60, 35, 16, 3.6, 'sleepy'], arm: [74, 54, path('M80 78L84 28Q94 16 103 30L87 79', WOOD), limb('M74 58L83 72', 11, '#84a89a')], crown: [58, 24],
  }),
  golem: ({ glow }) => ({
    back: [26, 48, path('M28 42L8 36 6 52 30 58', '#6e5f68'), path('M-2 40L-6 18 6 8 20 16 17 38', '#85737a'), line('M2 20l6 6 6-4', glow, 2.4)],
    legs: [[60, 72, path('M54 70H66L78 96H58', '#6e5f68')], [38, 72, path('M32 70H44L40 96H20', '#6e5f68')]],
    body: [path('M22 44L36 34 64 34 78 44 62 78H36', '#85737a'), line('M36 52L45 60 41 70M45 60L56 62 58 72M56 62L65 53', glow, 3)],
    head: [50, 46, flame(50, 28, 0.7), path('M37 31L50 25 65 31 63 49H39', '#4d4050')],
    eyes: [52, 38, 13, 3.6, 'lit'], arm: [74, 48, path('M72 42L92 36 94 52 70 58', '#6e5f68'), path('M83 38L80 16 94 8 106 18 102 40', '#85737a'), line('M86 20l6 6 6-4', glow, 2.4)], crown: [52, 20],
  }),
  hydra: ({ light }) => {
    const scales = '#4fd0a0';
    const head = (x: number, y: number) => placed(x, y, 0, 1, path('M-8-6L-14-17-1-10', PINK), path('M-11 0Q-10-12 2-10L18-3Q20 7 4 9Q-10 10-11 0', scales), line('M4 4H16'), patch('M8 4l2 5 2-5', WHITE));
    const sideHead = (x: number, y: number) => [head(x, y), spot(x + 1, y - 3, 3.4, 3.4, WHITE), spot(x + 2, y - 3, 1.8, 2.4, INK)];
    return {
      gait: 'hop',
      back: [36, 66, limb('M36 68Q10 58 14 34', 10, scales), sideHead(15, 30)],
      body: [limb('M48 66Q38 42 47 20', 12, scales), line('M51 62Q43 44 50 28', light, 4), paired(49, limb('M30 88L25 95', 6, '#4d4660')), path('M20 66Q8 94 49 94T78 66', '#4d4660'), limb('M18 66H80', 6, '#77708c'), path('M30 63H52Q52 78 46 72Q42 82 38 70Q30 74 30 63', '#b8f560')],
      head: [47, 24, head(49, 14)],
      eyes: [50, 11, 0, 4, 'fierce'], arm: [64, 62, limb('M64 60Q80 56 78 40', 10, scales), sideHead(81, 36)], crown: [48, 4],
    };
  },
};
