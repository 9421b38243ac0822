import { shallow } from 'zustand/shallow';
import { createStore } from 'zustand/vanilla';
import { playSound } from '@/lib/canvas/audio';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { commandOf, type Input } from '../rules/input';
import type { LevelState } from '../rules/state';
import type { World } from '../rules/world';
import type { SavedGame } from '../save-format';
import { advanceCues, type Cues, cue, type Hud, hudOf, type Message } from './hud';
import { Play } from './play';
import { JINGLES } from './sounds';

export type Phase = 'opening' | 'menu' | 'entering' | 'playing' | 'paused' | 'dead' | 'won';

export interface SessionState {
  readonly phase: Phase;
  readonly level: number;
  /** While entering, from 0 to 1. */
  readonly progress: number;
  readonly play?: Play;
  readonly hud?: Hud;
  readonly cues: Cues;
  readonly showsMap: boolean;
  /** A link asked for a new game while one is unfinished. */
  readonly asksBeforeNewGame?: boolean;
  /** The unfinished game that another is about to replace, until the player has said what becomes of it. */
  readonly replacing?: { readonly current: SavedGame; proceed(): void };
}

/** Playing levels until `signal` aborts. The campaign and a timed run differ in what they keep. */
export abstract class LevelSession {
  readonly store = createStore<SessionState>(() => ({
    phase: 'opening',
    level: 0,
    progress: 0,
    cues: {},
    showsMap: false,
  }));

  /** The level that was last asked for. An earlier one may take longer to prepare. */
  private wanted: World | undefined;
  private stopClock: (() => void) | undefined;

  constructor(protected readonly signal: AbortSignal) {
    // Before the listeners of any store, which upload what this has kept.
    signal.addEventListener('abort', () => this.pause());
  }

  quickSave?(): void;
  quickLoad?(): void;

  /** Takes the main way on from a pause, a death or a cleared level. */
  abstract confirm(): void;

  /** What the play events call what is being played. */
  protected abstract get subject(): string;
  /** A level that is ready waits in its pause. */
  protected abstract get isHeld(): boolean;
  /** Play has stopped: for a pause, or with the level's outcome. */
  protected abstract keep(): void;
  /** Takes one step in the rules. */
  protected abstract advance(play: Play, input: Input): void;
  /** After each step that the level outlasts. */
  protected abstract follow(world: World): void;

  pause(): void {
    if (this.store.getState().phase === 'playing') {
      this.setPhase('paused');
      this.keep();
    }
  }

  resume(): void {
    if (this.store.getState().phase === 'paused') {
      this.setPhase('playing');
    }
  }

  toggleMap(): void {
    this.store.setState(({ showsMap }) => ({ showsMap: !showsMap }));
  }

  step(input: Input): void {
    const { play } = this.store.getState();
    if (!play) {
      return;
    }
    this.advance(play, input);
    play.follow(commandOf(input));
    const { world } = play;
    const { hud, cues } = this.store.getState();
    const next = { hud: hudOf(world), cues: advanceCues(world, cues) };
    if (next.cues !== cues || !shallow(next.hud, hud)) {
      this.store.setState(next);
    }
    const end = this.endOf(world);
    if (end) {
      this.finish(end);
    } else {
      this.follow(world);
    }
  }

  /** Undefined while play goes on. */
  protected endOf({ state: { outcome } }: World): 'won' | 'dead' | undefined {
    return outcome === 'playing' ? undefined : outcome;
  }

  protected finish(outcome: 'won' | 'dead'): void {
    playSound(JINGLES[outcome]);
    this.setPhase(outcome);
    this.keep();
  }

  protected async showWorld(world: World, phase: 'playing' | 'paused'): Promise<void> {
    this.wanted = world;
    this.setPhase('entering');
    this.store.setState({ level: world.state.level, progress: 0, play: undefined, hud: undefined });
    const play = await Play.prepare(world, (progress) => this.store.setState({ progress }));
    if (!this.signal.aborted && this.wanted === world) {
      const cues = world.state.steps === 0 ? cue(world, 'title', true) : {};
      this.store.setState({ play, hud: hudOf(world), cues, showsMap: false });
      const waits = document.hidden || this.isHeld;
      this.setPhase(this.endOf(world) ?? (waits ? 'paused' : phase));
    }
  }

  protected setPhase(phase: Phase): void {
    this.stopClock?.();
    this.stopClock = phase === 'playing' ? startPlayClock('raycaster', this.subject) : undefined;
    this.store.setState({ phase });
  }

  protected say(message: Message): void {
    this.store.setState(({ play, cues }) => ({
      cues: { ...cues, ...(play && cue(play.world, 'message', message)) },
    }));
  }

  protected state(): LevelState {
    const { play } = this.store.getState();
    if (!play) {
      throw new Error('No level is being played.');
    }
    return play.world.snapshot();
  }
}
