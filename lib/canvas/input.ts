export interface Binding {
  /** `KeyboardEvent.code` values. They name positions, so WASD stays put on QWERTZ and AZERTY. */
  readonly keys: readonly string[];
  /** Button numbers of the standard gamepad layout. */
  readonly buttons?: readonly number[];
}

export const GamepadButton = { south: 0, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;

/** Keys pressed here belong to the page, not to the game. */
const FORM_CONTROLS = 'input, textarea, select, dialog';
const CLICKABLE = 'button, a, summary';
const CLICKING_KEYS = new Set(['Enter', 'NumpadEnter', 'Space']);

/** Turns keys and gamepad buttons into a game's named actions, until `signal` aborts. */
export class Input<Action extends string> {
  private readonly heldKeys = new Set<string>();
  private heldButtons = new Set<number>();

  constructor(
    private readonly bindings: Readonly<Record<Action, Binding>>,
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

  /** The direction that four actions point in, of length 1 or 0: diagonals are no faster. */
  direction(left: Action, right: Action, up: Action, down: Action): { x: number; y: number } {
    const x = Number(this.isHeld(right)) - Number(this.isHeld(left));
    const y = Number(this.isHeld(down)) - Number(this.isHeld(up));
    const length = Math.hypot(x, y) || 1;
    return { x: x / length, y: y / length };
  }

  private pressKey(event: KeyboardEvent): void {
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
