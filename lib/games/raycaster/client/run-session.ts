import { shallow } from 'zustand/shallow';
import { createStore } from 'zustand/vanilla';
import { playSound } from '@/lib/canvas/audio';
import type { ProvedRun } from '@/lib/platform/browser/proved-run';
import { roundOfCourse } from '../rules/courses';
import type { Input } from '../rules/input';
import type { RunSetup, RunState } from '../rules/run';
import { STEPS_PER_SECOND } from '../rules/state';
import type { World } from '../rules/world';
import type { Ghost } from './ghost';
import type { Task } from './hud';
import { LevelSession } from './level-session';
import type { Play } from './play';
import { JINGLES } from './sounds';

/** In a race, a kill is handed in at once, and a walk this often. */
const STEPS_PER_REPORT = 2 * STEPS_PER_SECOND;

export type RaycasterRun = ProvedRun<RunSetup, RunState>;

/** What the screen shows of a run, beside the level's own figures. */
export interface RunHud {
  readonly seconds: number;
  readonly isFallen: boolean;
  /** Null once the ghost is out. */
  readonly ghostTask?: Task | null;
  /** The enemies or levers that remain of the ghost's task. */
  readonly ghostLeft: number;
}

/** Plays a run that the server proves: a daily, a time trial or a party's race. It has no saves. */
export class RunSession extends LevelSession {
  readonly runHud;
  protected readonly subject: string;
  protected isHeld = false;
  private readonly isRace: boolean;

  constructor(
    readonly run: RaycasterRun,
    readonly ghost: Ghost | undefined,
    signal: AbortSignal,
  ) {
    super(signal);
    const { course } = run.opened;
    this.subject = course.split(':')[0] ?? course;
    this.isRace = roundOfCourse(course) !== undefined;
    ghost?.keepUp(run.state.steps);
    this.runHud = createStore<RunHud>(() => this.readRunHud());
    this.open();
  }

  /** While a party's sheet is open, and once its round is over. */
  hold(isHeld: boolean): void {
    const wasHeld = this.isHeld;
    this.isHeld = isHeld;
    if (isHeld) {
      this.pause();
    } else if (wasHeld) {
      this.resume();
    }
  }

  confirm(): void {
    if (!this.isHeld) {
      this.resume();
    }
  }

  giveUp(): void {
    this.run.giveUp();
    this.setPhase('dead');
  }

  protected advance(play: Play, input: Input): void {
    const { run, ghost } = this;
    const { deaths } = run.state;
    run.step(input);
    ghost?.keepUp(run.state.steps);
    play.ghost = ghost?.pose;
    if (play.world !== run.state.world) {
      play.watch(run.state.world);
      this.store.setState({ cues: {} });
    } else if (run.state.deaths > deaths) {
      playSound(JINGLES.dead);
      // Or a reload could undo the death.
      run.cut();
    }
    const [shown, next] = [this.runHud.getState(), this.readRunHud()];
    if (!shallow(shown, next)) {
      this.runHud.setState(next);
    }
  }

  /** A death does not end a run, but its time limit does. */
  protected override endOf({ state }: World): 'won' | 'dead' | undefined {
    if (this.run.isPlayable) {
      return undefined;
    }
    return state.outcome === 'won' ? 'won' : 'dead';
  }

  protected keep(): void {
    this.run.cut();
  }

  protected follow({ events }: World): void {
    const isDue = this.run.state.steps % STEPS_PER_REPORT === 0;
    if (this.isRace && (isDue || events.some(({ kind }) => kind === 'killed'))) {
      this.run.cut();
    }
  }

  private async open(): Promise<void> {
    const { world, steps } = this.run.state;
    await this.showWorld(world, steps > 0 && !this.isRace ? 'paused' : 'playing');
    if (this.isRace || this.ghost) {
      // The 3-2-1 has stood in for the level's title, or a phone needs its place for the ghost.
      this.store.setState({ cues: {} });
    }
  }

  private readRunHud(): RunHud {
    const { steps, world } = this.run.state;
    return {
      seconds: Math.floor(steps / STEPS_PER_SECOND),
      isFallen: world.state.outcome === 'dead',
      ghostTask: this.ghost?.task,
      ghostLeft: this.ghost?.left ?? 0,
    };
  }
}
