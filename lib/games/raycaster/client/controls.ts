import {
  type Bindings,
  type Input as Devices,
  GamepadButton as Pad,
  type Tilt,
} from '@/lib/canvas/input';
import { inputWithChoices } from '@/lib/canvas/key-choices';
import { spikeFilter } from '@/lib/canvas/pointer-lock';
import type { WeaponType } from '../content/types';
import { WEAPON_ORDER } from '../content/weapons';
import type { Input } from '../rules/input';
import { type Player, STEP_SECONDS } from '../rules/state';
import type { World } from '../rules/world';
import { frictionIn, isWorthAShot } from './aim-assist';
import { useOptions } from './options';
import { Quantiser } from './quantiser';

export const BINDINGS = {
  forward: { keys: ['KeyW', 'ArrowUp'], buttons: [Pad.up] },
  back: { keys: ['KeyS', 'ArrowDown'], buttons: [Pad.down] },
  left: { keys: ['KeyA'] },
  right: { keys: ['KeyD'] },
  turnLeft: { keys: ['ArrowLeft'], buttons: [Pad.left] },
  turnRight: { keys: ['ArrowRight'], buttons: [Pad.right] },
  fire: { keys: ['Space'], buttons: [Pad.rightTrigger] },
  use: { keys: ['KeyE', 'Enter'], buttons: [Pad.south] },
  nextWeapon: { keys: ['KeyQ'], buttons: [Pad.rightBumper] },
  previousWeapon: { keys: ['KeyZ'], buttons: [Pad.leftBumper] },
  map: { keys: ['KeyM'], buttons: [Pad.select] },
  quickSave: { keys: ['F6'] },
  quickLoad: { keys: ['F9'] },
  pause: { keys: ['Escape', 'KeyP'], buttons: [Pad.start] },
  weapon1: { keys: ['Digit1'] },
  weapon2: { keys: ['Digit2'] },
  weapon3: { keys: ['Digit3'] },
  weapon4: { keys: ['Digit4'] },
  weapon5: { keys: ['Digit5'] },
  weapon6: { keys: ['Digit6'] },
  weapon7: { keys: ['Digit7'] },
  weapon8: { keys: ['Digit8'] },
  weapon9: { keys: ['Digit9'] },
} satisfies Bindings<string>;

export type Action = keyof typeof BINDINGS;

/** In radians per second. */
const TURN_SPEED = 2.8;
/** A turning key starts at this share of its speed and gains this much per step, so that a tap aims finely. */
const TURN_RAMP = { start: 0.3, gain: 0.07 };
const RADIANS_PER_PIXEL = { mouse: 0.0022, touch: 0.0065 };
/** A touchpad sends a flood of wheel events for one swipe. */
const WHEEL_PAUSE_MS = 150;

/** Gathers keys, mouse, gamepad and the touch controls into one input per step. */
export class Controls {
  stick: Tilt = { x: 0, y: 0 };

  private readonly input: Devices<Action>;
  private readonly quantiser = new Quantiser();
  private readonly pressed = new Set<Action>();
  private isTriggerHeld = false;
  private ramp = TURN_RAMP.start;
  private lastWheelMs = 0;
  private friction = 1;

  constructor(
    private readonly onPress: (action: Action) => void,
    signal: AbortSignal,
  ) {
    this.input = inputWithChoices<Action>(
      'raycaster',
      BINDINGS,
      (action) => this.press(action),
      signal,
    );
    this.listenToMouse(signal);
  }

  /** Radians turned by mouse or finger that the rules have yet to take. */
  get turned(): number {
    return this.quantiser.turned;
  }

  /** A press counts even if it ends before the next step. */
  press(action: Action): void {
    this.pressed.add(action);
    this.onPress(action);
  }

  holdTrigger(isHeld: boolean): void {
    this.isTriggerHeld = isHeld;
    if (isHeld) {
      this.press('fire');
    }
  }

  look(pixels: number, by: keyof typeof RADIANS_PER_PIXEL): void {
    const friction = by === 'touch' ? this.friction : 1;
    this.quantiser.turned +=
      (pixels * friction * RADIANS_PER_PIXEL[by] * useOptions.getState().lookPercent) / 100;
  }

  /** Forgets whatever mouse and fingers were doing. */
  release(): void {
    this.pressed.clear();
    this.isTriggerHeld = false;
    this.stick = { x: 0, y: 0 };
    this.quantiser.turned = 0;
  }

  pollGamepads(): void {
    this.input.pollGamepads();
  }

  takeInput(world: World): Input {
    this.friction = frictionIn(world);
    const { input, stick, pressed } = this;
    const keys = input.direction('left', 'right', 'forward', 'back');
    const pad = input.stick('left');
    const command = {
      forward: -(keys.y + pad.y + stick.y),
      right: keys.x + pad.x + stick.x,
      turn: this.turnRate() * TURN_SPEED * STEP_SECONDS,
      fires:
        this.isTriggerHeld ||
        input.isHeld('fire') ||
        pressed.has('fire') ||
        (useOptions.getState().autoFires && isWorthAShot(world)),
      uses: pressed.has('use'),
      weapon: this.wantedWeapon(world.state.player),
    };
    pressed.clear();
    return this.quantiser.take(command);
  }

  private turnRate(): number {
    const keys = Number(this.input.isHeld('turnRight')) - Number(this.input.isHeld('turnLeft'));
    this.ramp = keys === 0 ? TURN_RAMP.start : Math.min(1, this.ramp + TURN_RAMP.gain);
    const { x } = this.input.stick('right');
    return keys * this.ramp + (x * Math.abs(x) * useOptions.getState().lookPercent) / 100;
  }

  private wantedWeapon({ weapon, weapons }: Player): WeaponType | undefined {
    const shift =
      Number(this.pressed.has('nextWeapon')) - Number(this.pressed.has('previousWeapon'));
    if (shift !== 0) {
      const owned = WEAPON_ORDER.filter((each) => weapons.includes(each));
      return owned.at((owned.indexOf(weapon) + shift) % owned.length);
    }
    return WEAPON_ORDER.find((each) => this.pressed.has(actionFor(each)));
  }

  private listenToMouse(signal: AbortSignal): void {
    function whileLocked<Type extends keyof WindowEventMap>(
      type: Type,
      handle: (event: WindowEventMap[Type]) => void,
    ) {
      addEventListener(type, (event) => document.pointerLockElement && handle(event), { signal });
    }
    const withoutSpikes = spikeFilter();
    whileLocked('mousemove', ({ movementX }) => this.look(withoutSpikes(movementX), 'mouse'));
    whileLocked('mousedown', ({ button }) =>
      button === 0 ? this.holdTrigger(true) : this.press('use'),
    );
    whileLocked('mouseup', ({ button }) => button === 0 && this.holdTrigger(false));
    whileLocked('wheel', ({ deltaY, timeStamp }) => {
      if (timeStamp - this.lastWheelMs > WHEEL_PAUSE_MS) {
        this.lastWheelMs = timeStamp;
        this.press(deltaY > 0 ? 'nextWeapon' : 'previousWeapon');
      }
    });
  }
}

export function actionFor(weapon: WeaponType): Action {
  return `weapon${WEAPON_ORDER.indexOf(weapon) + 1}` as Action;
}
