import { AUGMENTS } from './augments';
import { RIVALS } from './figures';
import { ITEMS } from './items';
import { TRAITS } from './traits';

const pictured = [TRAITS, ITEMS, AUGMENTS].flatMap((table) =>
  Object.values<{ icon: string }>(table),
);

/** Every outline that the game draws, by its name at game-icons.net. */
export const ICON_NAMES = [
  ...new Set([...pictured.map(({ icon }) => icon), ...RIVALS.map(([, icon]) => icon)]),
].sort();
