import type { Element } from '../../content/attacks';
import type { Place } from '../../content/types';
import { STEP_SECONDS } from '../../rules/state';

const SECONDS = 0.42;

export interface Eruption extends Place {
  readonly element: Element;
  /** Multiplies the sprite's size, which is about a tile. */
  readonly size: number;
  /** From 0 to 1. */
  age: number;
}

/** The clouds of explosions and of marks that have gone off, for show only. */
export class Eruptions {
  shown: Eruption[] = [];

  /** The light of the newest fire, from 0 to 1. */
  get flash(): number {
    return 1 - (this.shown.findLast(({ element }) => element === 'fire')?.age ?? 1);
  }

  add({ x, y }: Place, element: Element, size: number): void {
    this.shown.push({ x, y, element, size, age: 0 });
  }

  step(): void {
    for (const eruption of this.shown) {
      eruption.age += STEP_SECONDS / SECONDS;
    }
    this.shown = this.shown.filter(({ age }) => age < 1);
  }
}
