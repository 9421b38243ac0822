// Both are painted into the square from -1 to 1, which is `pixels` wide.
import type { Pen } from '@/lib/canvas/surface';
import { mix } from '@/lib/engine/math';
import { CREATURES, type CreatureId } from '../../content/monsters';
import { disc, outwards, within } from '../art/brushes';
import { COST_COLOURS, CREAM, realmOf } from '../art/palette';
import { paintItem } from '../art/pieces';
import { paintScenery } from '../art/scenery';
import type { Look } from '../attention';
import { paintStars } from './figure';
import { AT_REST } from './poses';
import { Puppet } from './puppet';
import { FEET } from './rig';

/** Close up, in front of its realm. */
export function paintPortrait(pen: Pen, kind: CreatureId, pixels: number): void {
  const height = 1.95;
  const puppet = new Puppet(kind, 1, (pixels * height) / 2);
  const [x = FEET.x, y = 50] = puppet.rig.face;
  paintScenery(pen, realmOf(kind));
  const left = ((FEET.x - mix(FEET.x, x, 0.6)) / 100) * height;
  const feet = ((FEET.y - mix(52, y, 0.5)) / 100) * height;
  within(pen, left, feet, height, () => puppet.draw(pen, AT_REST));
}

/** The whole creature in a glow that tells its cost, with its items and any stars above the first. */
export function paintToken(pen: Pen, { kind, stars, items }: Look, pixels: number): void {
  const height = 1.66;
  const colour = COST_COLOURS[CREATURES[kind].cost] ?? CREAM;
  disc(
    pen,
    0,
    0.05,
    0.95,
    outwards(pen, 0, 0.05, 0.95, `${colour}aa`, `${colour}77`, `${colour}00`),
  );
  const puppet = new Puppet(kind, stars, (pixels * height) / 2);
  within(pen, 0, 0.84, height, () => puppet.draw(pen, AT_REST));
  items.forEach((item, index) => {
    within(pen, -0.76, 0.3 - index * 0.46, 0.23, () => paintItem(pen, item));
  });
  paintStars(pen, stars > 1 ? stars : 0, 0.78, 0.2);
}
