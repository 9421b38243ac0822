export interface Binding {
  /** `KeyboardEvent.code` values. They name positions, so WASD stays put on QWERTZ and AZERTY. */
  readonly keys: readonly string[];
  /** Button numbers of the standard gamepad layout. */
  readonly buttons?: readonly number[];
}

export type Bindings<Action extends string> = Readonly<Record<Action, Binding>>;

/** From -1 to 1 each, and together never longer than 1. Down is positive. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export const GamepadButton = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  leftStick: 10,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** A stick at rest never reads exactly zero. */
const DEAD_ZONE = 0.18;

/** A stick's raw position as a tilt that grows from 0 at the dead zone's edge. */
export function tiltOf(x: number, y: number): Tilt {
  const length = Math.hypot(x, y);
  const scale =
    length > DEAD_ZONE ? (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  return { x: x * scale, y: y * scale };
}

function isTilted(axes: readonly number[]): boolean {
  return axes.some((axis) => Math.abs(axis) > DEAD_ZONE);
}

/** Keys pressed here belong to the page, not to the game. */
const FORM_CONTROLS = 'input, textarea, select, dialog';
const CLICKABLE = 'button, a, summary';
const CLICKING_KEYS = new Set(['Enter', 'NumpadEnter', 'Space']);

/** Turns keys and gamepad buttons into a game's named actions, until `signal` aborts. */
export class Input<Action extends string> {
  private readonly heldKeys = new Set<string>();
  private heldButtons = new Set<number>();
  private axes: readonly number[] = [];
  /** By index: gamepads of an unknown layout whose first two axes have been seen at rest. */
  private readonly centred = new Set<number>();

  constructor(
    public bindings: Bindings<Action>,
    private readonly onPress: (action: Action, isRepeat: boolean) => void,
    signal: AbortSignal,
  ) {
    addEventListener('keydown', (event) => this.pressKey(event), { signal });
    addEventListener('keyup', (event) => this.heldKeys.delete(event.code), { signal });
    // The release of a key goes to whichever window has the focus by then.
    addEventListener('blur', () => this.heldKeys.clear(), { signal });
  }

  /** Gamepads send no events; call this once per step. */
  pollGamepads(): void {
    const before = this.heldButtons;
    // Missing outside a secure context in some browsers, and so on a LAN.
    const pads = navigator.getGamepads?.() ?? [];
    this.axes = pads.map((pad) => (pad ? this.stickAxes(pad) : [])).find(isTilted) ?? [];
    this.heldButtons = new Set(
      pads.flatMap(
        (pad) => pad?.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])) ?? [],
      ),
    );
    for (const button of this.heldButtons) {
      const action = this.actionFor(({ buttons }) => buttons?.includes(button));
      if (action && !before.has(button)) {
        this.onPress(action, false);
      }
    }
  }

  isHeld(action: Action): boolean {
    const { keys, buttons = [] } = this.bindings[action];
    return (
      keys.some((key) => this.heldKeys.has(key)) ||
      buttons.some((button) => this.heldButtons.has(button))
    );
  }

  /** As of the last `pollGamepads`. */
  stick(side: 'left' | 'right'): Tilt {
    const first = side === 'left' ? 0 : 2;
    return tiltOf(this.axes[first] ?? 0, this.axes[first + 1] ?? 0);
  }

  /** The direction that four actions point in, of length 1 or 0: diagonals are no faster. */
  direction(left: Action, right: Action, up: Action, down: Action): Tilt {
    const x = Number(this.isHeld(right)) - Number(this.isHeld(left));
    const y = Number(this.isHeld(down)) - Number(this.isHeld(up));
    const length = Math.hypot(x, y) || 1;
    return { x: x / length, y: y / length };
  }

  /**
   * Without the standard mapping any axis may be a trigger or a pedal, which rests at -1. Only the
   * first two are taken for a stick then, and only once they have been seen in the middle.
   */
  private stickAxes({ mapping, index, axes }: Gamepad): readonly number[] {
    if (mapping === 'standard') {
      return axes.slice(0, 4);
    }
    const first = axes.slice(0, 2);
    if (!isTilted(first)) {
      this.centred.add(index);
    }
    return this.centred.has(index) ? first : [];
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.metaKey) {
      // macOS sends no key-up while Cmd is held.
      this.heldKeys.clear();
    }
    const action = this.actionFor(({ keys }) => keys.includes(event.code));
    const pagesOwn = CLICKING_KEYS.has(event.code)
      ? `${FORM_CONTROLS}, ${CLICKABLE}`
      : FORM_CONTROLS;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (action && !isShortcut && !(event.target as Partial<Element>).closest?.(pagesOwn)) {
      event.preventDefault();
      this.heldKeys.add(event.code);
      this.onPress(action, event.repeat);
    }
  }

  private actionFor(matches: (binding: Binding) => boolean | undefined): Action | undefined {
    return (Object.keys(this.bindings) as Action[]).find((action) =>
      matches(this.bindings[action]),
    );
  }
}
