import { Runner } from '@/lib/canvas/runner';
import { type Input, NO_INPUT } from '../rules/input';
import { STEPS_PER_SECOND } from '../rules/state';
import { type Action, Controls } from './controls';
import type { LevelSession, Phase } from './level-session';
import { Screen } from './screen';

const MENU_GRACE_MS = 700;
const MENU_ACTIONS = {
  forward: 'up',
  back: 'down',
  turnLeft: 'left',
  turnRight: 'right',
  use: 'press',
  pause: 'back',
} as const;

/** Joins a session to a canvas and to the player's hands, until `signal` aborts. */
export class Stage {
  readonly controls: Controls;
  readonly runner: Runner<Action, Input>;

  private screen: Screen | undefined;
  private isUnlocking = false;

  constructor(
    private readonly session: LevelSession,
    signal: AbortSignal,
  ) {
    const { store } = session;
    const controls = new Controls((action) => this.runner.press(action), signal);
    this.controls = controls;
    this.runner = new Runner<Action, Input>(
      {
        stepsPerSecond: STEPS_PER_SECOND,
        menuActions: MENU_ACTIONS,
        menuGraceMs: MENU_GRACE_MS,
        controls: {
          poll: () => controls.pollGamepads(),
          read: () => this.readInput(),
          release: () => controls.release(),
        },
        isRunning: () => store.getState().phase === 'playing',
        hasMenu: () => this.hasMenu,
        step: (input) => session.step(input),
        draw: (ahead) => this.draw(ahead),
        isPictureOutdated: () => this.screen?.isOutdated ?? false,
        press: (action) => this.press(action),
        confirm: () => session.confirm(),
        pause: () => session.pause(),
      },
      signal,
    );

    const unsubscribe = session.store.subscribe(
      ({ phase }, before) => phase !== before.phase && this.enter(phase),
    );
    signal.addEventListener('abort', unsubscribe);
    document.addEventListener('pointerlockchange', () => this.followLock(), { signal });
  }

  readonly attach = (canvas: HTMLCanvasElement): (() => void) => {
    this.screen = new Screen(canvas);
    const unwatch = this.screen.watch();
    // A level whose sprites are all baked can be ready before its canvas.
    this.enter(this.session.store.getState().phase);
    return () => {
      unwatch();
      this.screen = undefined;
    };
  };

  /** Browsers may refuse, for instance right after Esc. A click on the picture then asks again. */
  async lockPointer(): Promise<void> {
    try {
      await this.screen?.canvas.requestPointerLock();
    } catch {
      // Play goes on with the keys.
    }
  }

  private get hasMenu(): boolean {
    const { phase } = this.session.store.getState();
    return phase !== 'playing' && phase !== 'entering';
  }

  private enter(phase: Phase): void {
    this.runner.redraw();
    this.controls.release();
    if (phase === 'playing' && matchMedia('(pointer: fine)').matches) {
      this.lockPointer();
    } else {
      this.freePointerForDialogs();
    }
  }

  /** Locking and unlocking take a moment, in which the phase may have changed. */
  private followLock(): void {
    if (document.pointerLockElement) {
      this.freePointerForDialogs();
    } else if (this.isUnlocking) {
      this.isUnlocking = false;
    } else {
      // Esc ends the pointer lock without reaching the page as a key.
      this.session.pause();
    }
  }

  private freePointerForDialogs(): void {
    if (this.hasMenu && document.pointerLockElement) {
      this.isUnlocking = true;
      document.exitPointerLock();
    }
  }

  private readInput(): Input {
    const { play } = this.session.store.getState();
    return play ? this.controls.takeInput(play.world) : NO_INPUT;
  }

  private draw(ahead: number): void {
    const { play } = this.session.store.getState();
    if (play) {
      this.screen?.draw((frame) => play.draw(frame, ahead, this.controls.turned));
    }
  }

  private press(action: Action): void {
    const { session } = this;
    const commands: Partial<Record<Action, () => unknown>> = {
      pause: () => session.pause(),
      map: () => session.toggleMap(),
      quickSave: () => session.quickSave?.(),
      quickLoad: () => session.quickLoad?.(),
    };
    if (session.store.getState().phase === 'playing') {
      commands[action]?.();
    }
  }
}
