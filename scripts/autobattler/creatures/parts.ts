import { realmOf } from '../../../lib/games/autobattler/client/art/palette';
import type { Joint, PartName } from '../../../lib/games/autobattler/client/creatures/rig';
import { CREATURES, type CreatureId } from '../../../lib/games/autobattler/content/monsters';
import { type Designs, PALETTES, type Part } from './design';
import { CLOCKWORK } from './designs/clockwork';
import { DAWN } from './designs/dawn';
import { EMBER } from './designs/ember';
import { FROST } from './designs/frost';
import { GLOOM } from './designs/gloom';
import { GROVE } from './designs/grove';
import { STORM } from './designs/storm';
import { TIDE } from './designs/tide';
import { WILD } from './designs/wild';
import { eyesOf } from './eyes';
import { circlet, crown, GEAR, nimbus } from './gear';
import { flatten, GOLD, placed, type Shapes, STEEL } from './shapes';

// biome-ignore format: it is only a list
const DESIGNS: Designs = { ...EMBER, ...TIDE, ...GROVE, ...FROST, ...STORM, ...GLOOM, ...CLOCKWORK, ...DAWN, ...WILD };

/** A creature's design, with its role's gear and its stars' ornaments, as the parts of a sheet. */
export function partsOf(kind: CreatureId) {
  const realm = realmOf(kind);
  const palette = PALETTES[realm];
  const design = DESIGNS[kind]?.(palette);
  if (!design) {
    throw new Error(`${kind} has no design in scripts/autobattler/creatures/designs.`);
  }
  const { back, legs, head, arm, grip, gait = 'walk' } = design;
  const [, role] = CREATURES[kind].traits;
  const shapesOf = ([, , ...shapes]: Part = [0, 0]) => shapes;
  const armed = (metal: string): Shapes => {
    const gear = role && grip ? placed(...grip, GEAR[role](palette, metal)) : [];
    const limb = flatten(shapesOf(arm)).map((shape) =>
      shape.colour === STEEL ? { ...shape, colour: metal } : shape,
    );
    // A shield hides the hand that holds it.
    return role === 'warden' ? [limb, gear] : [gear, limb];
  };
  // Monsters never have more than one star.
  const starred = (shapes: Shapes) => (role ? shapes : []);

  const shapes: Record<PartName, Shapes> = {
    nimbus: starred(nimbus(palette)),
    back: shapesOf(back),
    farLeg: shapesOf(legs?.[0]),
    nearLeg: shapesOf(legs?.[1]),
    body: design.body,
    head: shapesOf(head),
    ...eyesOf(design, palette.glow),
    circlet: starred(placed(...design.crown, -6, 0.95, circlet(realm, palette))),
    crown: starred(placed(...design.crown, -6, 0.95, crown(realm, palette))),
    arm: armed(STEEL),
    goldenArm: starred(armed(GOLD)),
  };
  const joints: Record<Joint, readonly [number, number, ...unknown[]] | undefined> = {
    back,
    farLeg: legs?.[0],
    nearLeg: legs?.[1],
    head,
    arm: arm ?? grip,
  };
  return { shapes, joints, gait, face: design.eyes };
}
