// What the player can work in a wall. Each shows by its shape whether that has been done.
import { PALETTE, shaded } from '@/lib/canvas/voxels/colour';
import { plates, rivet } from './materials';
import { clouds, type Panel, SIZE } from './panel';

const { black, brass, copper, gold, iron, oak, steel } = PALETTE;

function signalLamp(panel: Panel, x: number, y: number, isThrown: boolean): void {
  panel.oval([x, y, 9], brass, 10);
  panel.oval([x, y, 6.5], isThrown ? 0x50ff80 : 0xff3a30, 11, 3);
}

export function lever(panel: Panel, isThrown: boolean): void {
  panel.rectangle([36, 12, 56, 104], brass, 5);
  panel.rectangle([40, 16, 48, 96], (x, y) => shaded(iron, 0.7 + 0.5 * clouds(x * 2, y * 2)), 6);
  panel.rectangle([59, 42, 10, 62], black, 0);
  signalLamp(panel, 64, 28, isThrown);
  panel.oval([64, 73, 10], steel, 9, 3);
  panel.pipe([60, isThrown ? 73 : 47, 8, 26], steel, 12);
  panel.rectangle([46, isThrown ? 96 : 41, 36, 10], PALETTE.crimson, 16);
  for (const x of [45, 83]) {
    rivet(panel, x, 21, steel, 7);
    rivet(panel, x, 107, steel, 7);
  }
}

export function winch(panel: Panel, isThrown: boolean): void {
  for (let y = 2; y < 50; y += 9) {
    panel.oval([92, y, y % 2 ? 2.5 : 4.5, 6], steel, 5, 2);
  }
  panel.oval(
    [64, 70, 42],
    (x, y) => {
      const out = Math.hypot(x - 64, y - 70);
      const angle = Math.atan2(y - 70, x - 64) + (isThrown ? Math.PI / 6 : 0);
      const isSpoke = Math.abs(Math.sin(angle * 3)) * out < 11;
      return (out > 26 && out < 34) || isSpoke ? shaded(oak, 0.8 + 0.5 * clouds(x * 3, y)) : null;
    },
    10,
  );
  signalLamp(panel, 64, 70, isThrown);
}

export function gong(panel: Panel, isStruck: boolean): void {
  panel.rectangle([10, 10, 108, 9], PALETTE.crimson, 8);
  for (const x of [42, 83]) {
    panel.pipe([x, 18, 3, 18], PALETTE.linen, 4);
  }
  panel.oval(
    [64, 70, 44],
    (x, y) => {
      const isCrack = isStruck && y < 72 && Math.abs(x - 64 - 5 * Math.sin(y / 4)) < 2;
      const rings = 0.95 + 0.2 * Math.sin(Math.hypot(x - 64, y - 70) / 1.6);
      return isCrack ? black : shaded(isStruck ? copper : gold, rings);
    },
    8,
    4,
  );
  panel.oval([64, 70, 12], brass, 13, 5);
}

export function gate(): Panel {
  const panel = plates(0x1c1e28, 64, 64);
  for (let x = 7; x < SIZE; x += 21) {
    panel.pipe([x, 0, 8, SIZE], 0x8a90a0, 6);
  }
  for (let y = 14; y < SIZE; y += 31) {
    panel.rectangle([0, y, SIZE, 7], iron, 9);
    for (let x = 11; x < SIZE; x += 21) {
      rivet(panel, x, y + 3, steel, 9);
    }
  }
  return panel;
}
