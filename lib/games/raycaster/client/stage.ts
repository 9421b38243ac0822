import { runLoop } from '@/lib/canvas/loop';
import { STEPS_PER_SECOND } from '../rules/state';
import { isUnfinished } from '../save-format';
import { type Action, Controls } from './controls';
import { steerMenu } from './menu-pad';
import type { Play } from './play';
import { Screen } from './screen';
import type { Phase, Session } from './session';

/** After a level ends, presses are ignored this long: they were still meant for the fight. */
const GRACE_MS = 700;
/** What the gamepad's cross does in play, and in a dialog. */
const MENU_MOVES: Partial<Record<Action, 'up' | 'down' | 'left' | 'right'>> = {
  forward: 'up',
  back: 'down',
  turnLeft: 'left',
  turnRight: 'right',
};

/** Joins a session to a canvas and to the player's hands, until `signal` aborts. */
export class Stage {
  readonly controls: Controls;

  private screen: Screen | undefined;
  private lastDrawn: Play | undefined;
  private phaseBeganMs = 0;
  private isUnlocking = false;

  constructor(
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    this.controls = new Controls((action) => this.press(action), signal);
    runLoop(
      {
        stepsPerSecond: STEPS_PER_SECOND,
        step: () => this.step(),
        draw: (ahead) => this.draw(ahead),
      },
      signal,
    );

    const unsubscribe = session.store.subscribe(
      ({ phase }, before) => phase !== before.phase && this.enter(phase),
    );
    signal.addEventListener('abort', unsubscribe);
    document.addEventListener('pointerlockchange', () => this.followLock(), { signal });
  }

  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.screen = canvas ? new Screen(canvas) : undefined;
  };

  /** Browsers may refuse, for instance right after Esc. A click on the picture then asks again. */
  async lockPointer(): Promise<void> {
    try {
      await this.screen?.canvas.requestPointerLock();
    } catch {
      // Play goes on with the keys.
    }
  }

  private enter(phase: Phase): void {
    this.phaseBeganMs = performance.now();
    this.lastDrawn = undefined;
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
    const { phase } = this.session.store.getState();
    if (phase !== 'playing' && phase !== 'entering' && document.pointerLockElement) {
      this.isUnlocking = true;
      document.exitPointerLock();
    }
  }

  private step(): void {
    this.controls.pollGamepads();
    const { phase, play } = this.session.store.getState();
    if (phase === 'playing' && play) {
      this.session.step(this.controls.takeCommand(play.world.state.player));
    }
  }

  private draw(ahead: number): void {
    const { phase, play } = this.session.store.getState();
    const isMoving = phase === 'playing';
    if (play && (isMoving || play !== this.lastDrawn || this.screen?.isOutdated)) {
      this.screen?.draw((frame) => play.draw(frame, isMoving ? ahead : 1, this.controls.turned));
      this.lastDrawn = play;
    }
  }

  private press(action: Action): void {
    const { session } = this;
    const { phase, play } = session.store.getState();
    if (phase === 'playing') {
      const commands: Partial<Record<Action, () => unknown>> = {
        pause: () => session.pause(),
        map: () => session.toggleMap(),
        quickSave: () => session.quickSave(),
        quickLoad: () => session.quickLoad(),
      };
      commands[action]?.();
    } else if (play && this.acceptsGamepad()) {
      this.workDialog(action, phase, play);
    }
  }

  /** Keys work a dialog by themselves. A gamepad gets its main button unless it has chosen another. */
  private workDialog(action: Action, phase: Phase, { world }: Play): void {
    const move = MENU_MOVES[action];
    if (move) {
      steerMenu(move);
    } else if (action === 'use' && document.querySelector('dialog :focus')) {
      steerMenu('press');
    } else if (action === 'use' || action === 'pause') {
      if (phase === 'dead') {
        this.session.retry();
      } else if (phase === 'won' && isUnfinished(world)) {
        this.session.goOn();
      } else {
        this.session.resume();
      }
    }
  }

  private acceptsGamepad(): boolean {
    return (
      performance.now() - this.phaseBeganMs > GRACE_MS &&
      !this.session.saveStore.store.getState().clash
    );
  }
}
