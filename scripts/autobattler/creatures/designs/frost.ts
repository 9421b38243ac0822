import { armTo, type Designs, legsAt } from '../design';
import { BONE, ball, batWing, blush, bolt, box, cog, crystal, flame, GOLD, grin, INK, leaf, limb, line, oval, PINK, paired, patch, path, placed, puff, RED, SKIN, STEEL, smile, spot, star, WHITE, WOOD, wing } from '../shapes';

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
  // A penguin nurse.
  frack: ({ dark, light }) => ({
    back: [30, 64, path('M32 58Q14 66 12 80Q26 78 32 72', dark)],
    legs: legsAt([39, 56], 90, 7, '#ffa23e'),
    body: [path('M48 32Q28 32 27 62Q22 92 48 92T69 62Q68 32 48 32', dark), patch('M52 48Q44 38 37 48Q34 56 38 62Q30 88 50 88T64 62Q68 54 65 47Q59 39 52 48', light), path('M47 57Q53 52 63 58Q54 66 47 57', '#ffa23e'), blush(40, 59), path('M36 36L33 24Q48 18 63 24L60 36Q48 32 36 36', light), line('M48 24v7M44.5 27.5h7', '#ff6f96', 2.4)],
    eyes: [52, 50, 15, 3.4, 'bead'], arm: [66, 66, path('M65 62Q76 64 83 74Q72 78 65 73', dark)], grip: [80, 74, 12, 0.85], crown: [48, 20],
  }),
  // A stout viking, mostly beard.
  torvald: ({ dark, second, main }) => ({
    legs: legsAt([38, 57], 84, 9, WOOD, second),
    body: [box(25, 54, 45, 33, dark, 12), puff(27, 58, 11, 7, second), ball(21, 73, 5.5, SKIN), line('M27 79H68', WOOD, 4)],
    head: [49, 56, paired(49, path('M34 38Q14 36 18 14Q24 28 37 28', BONE)), oval(50, 46, 17, 13, SKIN), path('M31 46Q40 56 52 51Q62 55 69 46Q72 66 60 72L53 84 45 73Q28 68 31 46', '#f08a3c'), line('M49 59h8'), ball(54, 50, 4.4, PINK), path('M31 39Q32 19 50 19T68 39', main), limb('M31 38H68', 4, STEEL)],
    eyes: [53, 45, 16, 3.2, 'bead'], arm: armTo([68, 64, 80, 70], 7, dark, SKIN), grip: [81, 70, 15, 1.05], crown: [50, 20],
  }),
  // A lynx, sitting up.
  pinsel: ({ second, main, dark, light }) => ({
    back: [32, 84, limb('M34 86Q20 88 17 76', 8, second), ball(17, 75, 4.5, dark)],
    legs: legsAt([40, 55], 84, 8, second),
    body: [oval(46, 75, 16, 16, main), spot(50, 76, 8, 11, light), spot(35, 72, 2, 2, dark), spot(37, 81, 2, 2, dark)],
    head: [47, 60, paired(48, limb('M32 20L29 8', 2.6, dark), path('M29 40L31 17 45 31', main), patch('M33 33V24L40 31', PINK), path('M32 42L19 52 27 54 23 63 42 60', light)), oval(48, 46, 20, 16, main), spot(52, 54, 10, 6.5, light), patch('M49 49h7l-3.5 4', INK), line('M47 56q3 2 5.5-2q2.5 4 5.5 2', INK, 1.4), line('M44 32v5M50 31v6', dark, 2)],
    eyes: [51, 44, 17, 4.4, 'wide'], arm: armTo([57, 70, 76, 70], 6, main, light), grip: [77, 70, 0, 0.92], crown: [48, 29],
  }),
  // A golem of glacier ice.
  firn: ({ main, dark, second, glow }) => ({
    back: [40, 44, crystal(24, 42, 1.3, -32), crystal(38, 34, 1.35, -10), crystal(70, 38, 1, 25)],
    legs: legsAt([37, 59], 80, 13, dark, main),
    body: [path('M20 42L40 28 68 31 79 46 66 83H31', main), patch('M22 43L40 31 46 58 33 79', '#ffffff66'), path('M22 44L9 56 6 80 16 88 27 80 28 56', second), star(50, 69, 7, 3, 6, glow)],
    head: [54, 54, path('M41 38L52 31 68 36 69 52 58 58 43 54', dark), path('M40 38L52 29 69 35 69 40 62 38 58 42 52 38 46 42', WHITE)],
    eyes: [56, 47, 12, 3.2, 'lit'], arm: [74, 50, path('M72 44L86 52 84 66 72 62', second)], grip: [81, 72, 0, 1.1], crown: [54, 29],
  }),
  // A wolf on the run.
  isgrim: ({ second, dark, main, light }) => ({
    back: [22, 62, path('M24 66Q0 68 0 36Q8 46 14 44L13 49Q22 50 27 58', dark), patch('M1 39Q7 47 13 46L5 56', light)],
    legs: [[42, 70, limb('M30 70L32 82 27 93h5M58 72L58 93h5', 6, dark)], [42, 70, limb('M24 70L19 82 13 92h5M64 70L73 82 75 93h5', 6.5, main)]],
    body: [oval(42, 66, 24, 12, main), crystal(36, 56, 0.55, -35), crystal(45, 54, 0.7, -25), star(61, 60, 20, 14, 9, second)],
    head: [64, 56, path('M55 42L54 21 68 34M68 34L76 21 80 42', dark), path('M52 46Q54 32 68 33Q78 33 82 43L99 48Q98 59 80 61Q56 66 52 46', main), patch('M64 54Q80 48 96 51Q92 59 78 59Q68 61 64 54', light), ball(98, 48, 2.4, INK), line('M75 55L92 55')],
    eyes: [72, 44, 12, 3.8, 'fierce'], grip: [82, 60, 150, 0.8], crown: [66, 32],
  }),
  // A mammoth under a blanket of snow.
  mammo: ({ dark, main, light }) => ({
    back: [8, 54, limb('M8 54Q-2 60 0 72', 3, dark), puff(0, 74, 4.5, 5, main)],
    legs: legsAt([17, 31, 50, 64], 76, 13, dark, main),
    body: [path('M5 60Q2 26 42 20Q72 20 74 56L70 82 62 76 54 84 46 77 38 84 30 77 22 84 15 76 6 80', dark), path('M8 42Q16 20 44 18L52 38Q44 46 38 39Q30 50 23 41Q14 50 8 42', light)],
    head: [62, 48, oval(68, 38, 21, 23, main), puff(66, 17, 10, 6, light), oval(48, 42, 9, 14, dark), path('M84 56Q104 60 103 36Q114 68 84 65', BONE), limb('M76 48Q82 66 79 78Q80 88 90 83', 10, main), line('M76 62h6M76 69h6', dark, 1.3), path('M63 54Q60 72 76 70Q84 68 88 60Q90 80 70 80Q52 76 56 54', BONE)],
    eyes: [73, 36, 16, 3.8, 'fierce'], grip: [28, 62, -30, 0.85], crown: [66, 10],
  }),
};
