import { createRandom } from '@/lib/engine/random';
import { BLUEPRINTS } from '../content/blueprints';
import { CLASSES } from '../content/classes';
import { MONSTERS } from '../content/monsters';
import { PARTS } from '../content/parts';
import { PERKS } from '../content/perks';
import { ROOMS } from '../content/rooms';
import { SUPPLIES } from '../content/supplies';
import { GEAR, WEAPONS } from '../content/weapons';
import { generateLevel } from '../rules/floor/generate';
import { RULES_VERSION } from '../rules/state';

/** Raise it when the messages change. */
const PROTOCOL = 4;

const sampleWalls = generateLevel(1, 1, 'easy').tiles;
const content = [
  RULES_VERSION,
  BLUEPRINTS,
  CLASSES,
  GEAR,
  PERKS,
  MONSTERS,
  PARTS,
  ROOMS,
  SUPPLIES,
  WEAPONS,
  sampleWalls,
];

/** Two pages play together only if this agrees. Other content or walls change it by themselves. */
export const VERSION = createRandom(PROTOCOL, JSON.stringify(content)).int(1, 999_999);
