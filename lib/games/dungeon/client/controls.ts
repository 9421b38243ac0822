import { type Bindings, GamepadButton, type Input, type Tilt } from '@/lib/canvas/input';
import { inputWithChoices } from '@/lib/canvas/key-choices';
import { wrapAngle } from '@/lib/engine/angles';
import { bearing, distance, isClear, nearest } from '../rules/geometry';
import { Button, type HeroInput, quantise } from '../rules/input';
import type { Hero, Point } from '../rules/state';
import type { World } from '../rules/world';
import { Steadier } from './steadier';

export const USUAL_BINDINGS = {
  up: { keys: ['KeyW'], buttons: [GamepadButton.up] },
  left: { keys: ['KeyA'], buttons: [GamepadButton.left] },
  down: { keys: ['KeyS'], buttons: [GamepadButton.down] },
  right: { keys: ['KeyD'], buttons: [GamepadButton.right] },
  fireUp: { keys: ['ArrowUp'] },
  fireLeft: { keys: ['ArrowLeft'] },
  fireDown: { keys: ['ArrowDown'] },
  fireRight: { keys: ['ArrowRight'] },
  attack: { keys: ['KeyJ'], buttons: [GamepadButton.rightTrigger] },
  roll: { keys: ['Space', 'ShiftLeft'], buttons: [GamepadButton.leftTrigger] },
  skill: { keys: ['KeyC'], buttons: [GamepadButton.east] },
  interact: { keys: ['KeyE'], buttons: [GamepadButton.south] },
  fit: { keys: ['KeyT'], buttons: [GamepadButton.leftStick] },
  reload: { keys: ['KeyR'], buttons: [GamepadButton.west] },
  swap: { keys: ['KeyQ'], buttons: [GamepadButton.rightBumper] },
  heal: { keys: ['KeyF'], buttons: [GamepadButton.leftBumper] },
  ping: { keys: ['KeyG'], buttons: [GamepadButton.rightStick] },
  bag: { keys: ['KeyI', 'KeyB'], buttons: [GamepadButton.north] },
  map: { keys: ['KeyM'], buttons: [GamepadButton.select] },
  pause: { keys: ['Escape', 'KeyP'], buttons: [GamepadButton.start] },
} as const satisfies Bindings<string>;

export type Action = keyof typeof USUAL_BINDINGS;
export type Device = 'mouse' | 'touch' | 'gamepad';

const AT_REST: Tilt = { x: 0, y: 0 };
/** Sticks and keys snap to a monster within this angle to either side, and this many tiles. */
const ASSIST = { angle: 0.45, range: 10 };
/** A roll asked for a little too early still happens. */
const ROLL_GRACE_TICKS = 8;

/** Gathers keys, mouse, gamepad and touch sticks into one input per tick. */
export class Controls {
  readonly input: Input<Action>;
  moveStick = AT_REST;
  aimStick = AT_REST;
  /** In CSS pixels on the stage; null while the mouse is not what aims. */
  cursor: Point | null = null;
  isMouseDown = false;
  private readonly steadier = new Steadier();
  private tapped = 0;
  private rollTicks = 0;

  constructor(onPress: (action: Action) => void, signal: AbortSignal) {
    this.input = inputWithChoices<Action>('dungeon', USUAL_BINDINGS, onPress, signal);
  }

  /** Counts for the next tick, however briefly it was pressed. */
  tap(button: keyof typeof Button): void {
    this.tapped |= Button[button];
    this.rollTicks = button === 'roll' ? ROLL_GRACE_TICKS : this.rollTicks;
  }

  release(): void {
    this.isMouseDown = false;
    this.moveStick = AT_REST;
    this.aimStick = AT_REST;
    this.tapped = 0;
  }

  get isUsingGamepad(): boolean {
    return firstTilted(this.input.stick('left'), this.input.stick('right')) !== undefined;
  }

  /** `pointedAt` is where the cursor is on the floor. */
  read(world: World, hero: Hero, pointedAt: Point | null): HeroInput {
    const { input } = this;
    const move = firstTilted(
      this.moveStick,
      input.stick('left'),
      input.direction('left', 'right', 'up', 'down'),
    );
    const firing = firstTilted(
      this.aimStick,
      input.direction('fireLeft', 'fireRight', 'fireUp', 'fireDown'),
    );
    const aiming = firing ?? firstTilted(input.stick('right'));
    const isAttacking = firing || this.isMouseDown || input.isHeld('attack');
    const buttons =
      this.tapped | (isAttacking ? Button.attack : 0) | (this.rollTicks-- > 0 ? Button.roll : 0);
    this.tapped = 0;

    let aim = move ? Math.atan2(move.y, move.x) : hero.aim;
    if (aiming) {
      this.cursor = null;
      aim = assisted(world, hero, Math.atan2(aiming.y, aiming.x), ASSIST.angle);
    } else if (pointedAt) {
      aim = bearing(hero, pointedAt);
    } else if (buttons & Button.attack) {
      aim = assisted(world, hero, aim, Math.PI);
    }
    return this.steadier.take(world.run, hero, quantise(move?.x ?? 0, move?.y ?? 0, aim, buttons));
  }
}

function firstTilted(...tilts: Tilt[]): Tilt | undefined {
  return tilts.find(({ x, y }) => x !== 0 || y !== 0);
}

export function assisted(
  { run, level }: World,
  hero: Hero,
  aim: number,
  tolerance: number,
): number {
  const candidates = run.floor.monsters.filter(
    (monster) =>
      distance(hero, monster) <= ASSIST.range &&
      Math.abs(wrapAngle(bearing(hero, monster) - aim)) <= tolerance &&
      isClear(level.air, hero, monster),
  );
  const target = nearest(hero, candidates);
  return target ? bearing(hero, target) : aim;
}
