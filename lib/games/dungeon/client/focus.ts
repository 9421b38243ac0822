import { type Thing, thingInReach, thingsOf } from '../rules/commands';
import { distance, nearest } from '../rules/geometry';
import { isInReach } from '../rules/items/ground';
import type { Hero, Point } from '../rules/state';
import type { World } from '../rules/world';
import type { Controls } from './controls';
import type { PlayState } from './play-state';
import type { View } from './view/view';

/** In tiles: how near the cursor must be to a thing. */
const HOVER = 0.75;
/** In tiles: how far above a thing its label ends. A shrine's sign floats above its altar. */
const LABEL_RISE = { thing: 1.1, shrine: 1.5 };

/** The thing that the player means: under the cursor or a finger, or else in reach. */
export class Focus {
  /** The element that follows it. */
  label: HTMLElement | null = null;
  /** The spot on the floor that a finger last asked about. */
  touched: Point | null = null;

  constructor(
    private readonly world: World,
    private readonly hero: Hero,
    private readonly view: View,
    private readonly controls: Controls,
  ) {}

  get pointedAt(): Point | null {
    return this.controls.cursor && this.view.toFloor(this.controls.cursor);
  }

  hovered(): Thing | undefined {
    const point = this.pointedAt ?? this.touched;
    // Things stand on their spot, so their picture is a little above it.
    const spot = point && { x: point.x, y: point.y + 0.2 };
    const thing = spot ? nearest(spot, thingsOf(this.world, this.hero)) : undefined;
    return spot && thing && distance(spot, thing) <= HOVER ? thing : undefined;
  }

  find(): PlayState['focus'] {
    const thing = this.hovered() ?? thingInReach(this.world, this.hero);
    return thing ? { thing, isInReach: isInReach(this.world, this.hero, thing) } : null;
  }

  placeLabel(thing: Thing): void {
    if (this.label) {
      const rise = LABEL_RISE[thing.type === 'pray' ? 'shrine' : 'thing'];
      const { x, y } = this.view.toScreen({ x: thing.x, y: thing.y - rise });
      this.label.style.setProperty('--x', `${Math.round(x)}px`);
      this.label.style.setProperty('--y', `${Math.round(y)}px`);
    }
  }
}
