import {
  type Colour,
  GLOSS,
  GLOW,
  mixColours,
  PALETTE,
  SHEER,
  shaded,
  speckle,
} from '@/lib/canvas/voxels/colour';
import type { Sculpture } from '@/lib/canvas/voxels/sculpture';
import type { Element, MissileType } from '../../../content/attacks';
import { IRON, STEEL } from './paints';
import { addFireball } from './shooters';

export const ELEMENT_COLOURS: Record<Element, Colour> = {
  fire: PALETTE.ember,
  venom: PALETTE.venom,
  frost: 0x6fd0ff,
  rubble: 0xe0c090,
};

/** A powder barrel: red, and with a sign, so that no other barrel is taken for one. */
export function barrel(model: Sculpture, isLit: boolean): void {
  model.lathe([0, 0, 0], 52, [17, 20, 21.5, 21.5, 20, 17], (x, y, z) => {
    const [across, up] = [Math.abs(x), y - 17];
    if (z > 10 && up >= 0 && across < 11 - up * 0.6) {
      return across < 1.5 && up > 1 && up < 13 && up !== 4 && up !== 5
        ? PALETTE.black
        : PALETTE.flame | GLOW;
    }
    if (Math.abs(Math.abs(y - 26) - 17) < 2.5) {
      return IRON;
    }
    const stave = Math.sin(Math.atan2(z, x) * 14) > 0.85 ? 0.6 : 1;
    return isLit ? shaded(0xffb060, stave) | GLOW : shaded(0xc8302a, stave);
  });
  model.limb([0, 52, 0], [4, 59, 2], 1.2, PALETTE.linen);
}

export function spikes(model: Sculpture, height: number): void {
  for (const x of [-33, -11, 11, 33]) {
    for (const z of [-28, 0, 28]) {
      model.lathe([x + z / 7, 0, z], height, [2 + height / 14, 0.6], (_x, y) =>
        y > height * 0.7 && height > 20 ? PALETTE.blood | GLOSS : STEEL,
      );
    }
  }
}

/** `age` goes from 0 to 1. */
export function eruption(model: Sculpture, element: Element, age: number): void {
  const colour = ELEMENT_COLOURS[element];
  const radius = 24 + 20 * age;
  model.ball([0, radius * 0.8, 0], [radius, radius, 6], (x, y) => {
    const noise = 0.6 * speckle(x >> 3, y >> 3) + 0.4 * speckle(x >> 1, y >> 2);
    const outwards = Math.hypot(x, y - radius * 0.8) / radius + noise * 0.45;
    if (y < 0 || outwards > 1.15 || noise < age * 0.5) {
      return null;
    }
    const heat = mixColours(
      element === 'rubble' ? 0x8a7a68 : 0xfffbe0,
      colour,
      Math.min(1, outwards ** 2 + age * 0.5),
    );
    return (
      shaded(heat, 1 - 0.45 * age * outwards) | GLOW | (outwards + age * 0.5 > 1.05 ? SHEER : 0)
    );
  });
}

export const MISSILE_MODELS: Record<MissileType, (model: Sculpture, phase: number) => void> = {
  fireball: (model, phase) => addFireball(model, [0, 0, 0], 9, phase),
  bolt(model, phase) {
    model.limb([0, 0, -20], [0, 0, 8], 1.2, PALETTE.oak);
    model.mirrored((side) =>
      model.limb([0, 0, -14], [side * 5, 4 - phase * 8, -21], 1.4, PALETTE.crimson | GLOW),
    );
    model.limb([0, 0, 8], [0, 0, 15], 3.2, PALETTE.flame | GLOW, 0.8);
  },
  venom(model, phase) {
    model.ball(
      [0, 0, 0],
      [9 + phase, 9 - phase, 8],
      (x, y) => mixColours(0xeaffb0, 0x4a9a1c, Math.min(1, Math.hypot(x + 2, y - 2) / 10)) | GLOW,
    );
    model.mirrored((side) =>
      model.ball([side * 8, -9 + side * phase * 4, 0], 2.4, PALETTE.venom | GLOW),
    );
  },
  shard(model, phase) {
    for (let point = 0; point < 6; point++) {
      const angle = ((point + phase / 2) * Math.PI) / 3;
      model.limb(
        [0, 0, 0],
        [Math.cos(angle) * 12, Math.sin(angle) * 12, 0],
        3,
        0x6fd0ff | GLOW,
        0.6,
      );
    }
    model.ball([0, 0, 3], 3.5, 0xffffff | GLOW);
  },
  rocket(model, phase) {
    model.limb([-8, 0, -4], [8, 0, -4], 1.4, IRON);
    model.limb([0, -8, -4], [0, 8, -4], 1.4, IRON);
    addFireball(model, [0, 0, 0], 4.5, phase);
  },
};
