import { runLoop } from './loop';
import { type MenuAction, steerMenu } from './menus';

/** What the runner needs of an action game. A `Command` is the input of one step. */
export interface ActionGame<Action extends string, Command> {
  readonly stepsPerSecond: number;
  /** What the game's actions do while a menu is open. */
  readonly menuActions: Readonly<Partial<Record<Action, MenuAction>>>;
  /** A menu ignores presses this long after it opens: they were still meant for the fight. */
  readonly menuGraceMs?: number;
  /** The player's hands. */
  readonly controls: {
    /** Called for every step, running or not, since gamepads send no events. */
    poll(): void;
    read(): Command;
    /** Forgets whatever is held. */
    release(): void;
  };
  /** Whether time passes. In a shared game it does behind a menu too. */
  isRunning(): boolean;
  hasMenu(): boolean;
  step(command: Command): void;

  /** `ahead` is how far time has gone into the next step, from 0 to 1. */
  draw(ahead: number): void;
  /** Whether a picture that stands still must be drawn again, as after a change of size. */
  isPictureOutdated?(): boolean;
  /** An action that was pressed outside a menu. */
  press(action: Action): void;
  /** A menu was pressed or closed that has no focus or cannot close: take its main way on. */
  confirm?(): void;
  /** Opens the pause menu, if the game can be paused just now. */
  pause(): void;
  /** Whether a window that stays in sight should pause when it loses the keyboard. */
  pausesOnBlur?(): boolean;
}

/** Runs an action game until `signal` aborts: its loop, its pausing, its menus and its input. */
export class Runner<Action extends string, Command> {
  private menuOpenedMs: number | undefined;
  private needsPicture = true;

  constructor(
    private readonly game: ActionGame<Action, Command>,
    signal: AbortSignal,
  ) {
    // While capturing, so that what the pause saves is there when other listeners upload.
    const first = { signal, capture: true };
    addEventListener('visibilitychange', () => document.hidden && game.pause(), first);
    addEventListener('pagehide', () => game.pause(), first);
    addEventListener('blur', () => this.loseFocus(), { signal });

    const { stepsPerSecond } = game;
    runLoop({ stepsPerSecond, step: () => this.step(), draw: (ahead) => this.draw(ahead) }, signal);
  }

  /** Hands a key, a gamepad's button or a touch control to the open menu, or else to the game. */
  press(action: Action): void {
    const { game } = this;
    const openMs = this.timeMenu();
    const menuAction = game.menuActions[action];
    if (openMs === undefined) {
      game.press(action);
    } else if (menuAction && openMs >= (game.menuGraceMs ?? 0) && !steerMenu(menuAction)) {
      game.confirm?.();
    }
  }

  /** Has the next frame drawn, even if the game stands still. */
  redraw(): void {
    this.needsPicture = true;
  }

  private step(): void {
    const { game } = this;
    this.timeMenu();
    game.controls.poll();
    if (game.isRunning()) {
      game.step(game.controls.read());
    }
  }

  private draw(ahead: number): void {
    const { game } = this;
    const isRunning = game.isRunning();
    if (isRunning || this.needsPicture || game.isPictureOutdated?.()) {
      game.draw(isRunning ? ahead : 1);
      // A picture between two steps is not the one to stand still on.
      this.needsPicture = isRunning;
    }
  }

  private loseFocus(): void {
    this.game.controls.release();
    if (this.game.pausesOnBlur?.()) {
      this.game.pause();
    }
  }

  /** For how many milliseconds a menu has been open, if one is. */
  private timeMenu(): number | undefined {
    const nowMs = performance.now();
    this.menuOpenedMs = this.game.hasMenu() ? (this.menuOpenedMs ?? nowMs) : undefined;
    return this.menuOpenedMs === undefined ? undefined : nowMs - this.menuOpenedMs;
  }
}
