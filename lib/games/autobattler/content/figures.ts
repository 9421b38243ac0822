export const SEATS = 8;
export const SHOP_SLOTS = 5;
export const MAX_ITEMS_PER_UNIT = 3;
export const MAX_STARS = 3;
export const COPIES_PER_MERGE = 3;
export const LOG_LENGTH = 8;
export const AUGMENTS_ON_OFFER = 3;

export const REROLL_COST = 2;
export const XP_COST = 4;
export const XP_PER_PURCHASE = 4;
export const XP_PER_ROUND = 2;
export const WIN_GOLD = 1;
export const GOLD_PER_INTEREST = 10;
export const INTEREST_CAP = 5;

/** At the start of the first rounds; the last figure holds from then on. */
export const BASE_INCOME = [2, 2, 3, 4, 5];
/** By the length of a streak, won or lost; the last figure holds from then on. */
export const STREAK_GOLD = [0, 0, 1, 1, 1, 2, 3];
/** From level 1 on. */
export const XP_TO_NEXT_LEVEL = [2, 2, 6, 10, 20, 36, 56, 68, 68];
export const MAX_LEVEL = XP_TO_NEXT_LEVEL.length + 1;

export const COSTS = [1, 2, 3, 4, 5];
/** Of each unit, by cost. */
export const POOL_COPIES = [30, 25, 18, 10, 9];

/** In per cent, by level and then by cost. */
export const SHOP_ODDS = [
  [100, 0, 0, 0, 0],
  [100, 0, 0, 0, 0],
  [75, 25, 0, 0, 0],
  [55, 30, 15, 0, 0],
  [45, 33, 20, 2, 0],
  [30, 40, 25, 5, 0],
  [19, 30, 40, 10, 1],
  [15, 20, 32, 30, 3],
  [10, 17, 25, 33, 15],
  [5, 10, 20, 40, 25],
];

/** What a lost fight costs by stage, before 1 for each surviving enemy. */
export const STAGE_DAMAGE = [0, 2, 6, 7, 10, 12, 17];

/** By seat: the name of a bot who sits there, and the icon of the seat's crest. */
export const RIVALS = [
  ['König Zinn', 'crown'],
  ['Baba Ruta', 'cauldron'],
  ['Grimbart', 'dwarf-face'],
  ['Corvina', 'raven'],
  ['Sir Rost', 'black-knight-helm'],
  ['Medea', 'medusa-head'],
  ['Käpt’n Tang', 'pirate-captain'],
  ['Alraun', 'wizard-face'],
] as const;
