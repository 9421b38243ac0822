import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import type { Stage } from '../content/design';
import { bestSwap } from '../rules/advisor';
import type { Cell } from '../rules/board';
import {
  type Ending,
  type Game,
  MIN_MOVE_MS,
  type Move,
  playMove,
  playMoves,
  startGame,
} from '../rules/game';
import { isTimed } from '../rules/level';
import { areSwappable, type Swap } from '../rules/matches';
import { type Scene, type Shown, type Still, sceneOf, stillOf } from './scenes';

const HINT_AFTER_SECONDS = 6;
const HURRY = 4;

export interface PlayState {
  /** The board as far as it has been played back; the rules are ahead of it. */
  readonly still: Still;
  /** While a move is played back, no other is taken. */
  readonly isBusy: boolean;
  readonly isPaused: boolean;
  readonly playedSeconds: number;
  readonly hint: Swap | null;
  /** Set once the last scene is over. */
  readonly ending: Ending | null;
}

export interface PlaySetup {
  readonly stage: Stage;
  readonly seed: number;
  /** Today's, if left out. */
  readonly rulesVersion?: number;
  readonly moves: readonly Move[];
  readonly clockMs: number;
  /** Called at once when a move is made, the clock stops or the level ends. */
  onChange(play: Play): void;
}

/** One level being played: its rules, its clock, and the playback of each move. Knows no DOM. */
export class Play {
  /** Tells one play from the next, also of the same level and seed. */
  readonly id = nanoid();
  readonly stage: Stage;
  readonly seed: number;
  readonly game: Game;
  readonly moves: Move[];
  readonly store;
  /** Playing time: it runs from the first move on, and not while paused. */
  clockMs: number;
  /** The scenes still to show; the first has run for `sceneSeconds`. */
  readonly scenes: Scene[] = [];
  sceneSeconds = 0;
  /** How fast scenes run. */
  speed = 1;
  onScene: ((scene: Scene) => void) | undefined;

  private latest: Still | undefined;
  private idleSeconds = 0;

  constructor(private readonly setup: PlaySetup) {
    this.stage = setup.stage;
    this.seed = setup.seed;
    this.game = startGame(
      setup.stage.level,
      setup.seed,
      (step) => this.record(step),
      setup.rulesVersion,
    );
    this.moves = setup.moves.slice(0, playMoves(this.game, setup.moves)?.index);
    this.clockMs = Math.max(setup.clockMs, this.game.lastMoveAt);
    this.latest = stillOf(this.game.board, this.game.tally);
    this.store = createStore<PlayState>()(() => ({
      still: this.latest as Still,
      isBusy: false,
      // Nobody should come back to a running clock.
      isPaused: this.isTimed && this.moves.length > 0 && !this.game.ending,
      playedSeconds: Math.floor(this.clockMs / 1000),
      hint: null,
      ending: this.game.ending,
    }));
  }

  get isTimed(): boolean {
    return isTimed(this.stage.level);
  }

  get canMove(): boolean {
    const { isBusy, isPaused } = this.store.getState();
    return !isBusy && !isPaused && !this.game.ending;
  }

  /** Whether it became a move. */
  swap(from: Cell, to: Cell): boolean {
    if (!this.canMove || !areSwappable(from, to)) {
      return false;
    }
    const places = { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
    const earliest = this.moves.length > 0 ? this.game.lastMoveAt + MIN_MOVE_MS : 0;
    const at = Math.max(earliest, Math.floor(this.clockMs));
    const move = this.isTimed ? { ...places, at } : places;

    const refusal = playMove(this.game, move);
    if (refusal) {
      this.record({ kind: 'refusal', from, to });
    } else {
      this.moves.push(move);
      this.setup.onChange(this);
    }
    this.idleSeconds = 0;
    this.store.setState({ isBusy: true, hint: null });
    this.beginScene();
    return !refusal;
  }

  /** Makes a recorded move, and cuts short what is still being shown of the one before. */
  repeat({ from, to }: Move): void {
    this.scenes.length = 0;
    this.beginScene();
    const cellAt = ({ x, y }: Move['from']) =>
      this.game.board.cells.find((cell) => cell.x === x && cell.y === y);
    const [one, other] = [cellAt(from), cellAt(to)];
    if (one && other) {
      this.swap(one, other);
    }
  }

  step(seconds: number): void {
    if (this.store.getState().isPaused) {
      return;
    }
    this.runClock(seconds);
    this.playBack(seconds * this.speed);
    this.idleSeconds += this.canMove ? seconds : 0;
    if (this.idleSeconds >= HINT_AFTER_SECONDS) {
      this.showHint();
    }
  }

  showHint(): void {
    const { board, tally } = this.game;
    if (this.canMove && !this.store.getState().hint) {
      this.store.setState({ hint: bestSwap(board, this.stage.level.objectives, tally) ?? null });
    }
  }

  /** Speeds up the finale, when nothing is left to decide. */
  hurry(): void {
    this.speed = this.game.ending ? HURRY : 1;
  }

  giveUp(): void {
    if (!this.game.ending) {
      this.game.ending = 'givenUp';
      this.setup.onChange(this);
    }
  }

  setPaused(isPaused: boolean): void {
    if (!this.game.ending) {
      this.store.setState({ isPaused });
      this.setup.onChange(this);
    }
  }

  private runClock(seconds: number): void {
    const { game } = this;
    if (!this.isTimed || this.moves.length === 0 || game.ending) {
      return;
    }
    this.clockMs += seconds * 1000;
    const playedSeconds = Math.floor(this.clockMs / 1000);
    if (playedSeconds !== this.store.getState().playedSeconds) {
      this.store.setState({ playedSeconds });
    }
    if (playedSeconds >= (game.secondsAllowed ?? Number.POSITIVE_INFINITY)) {
      game.ending = 'outOfTime';
      this.setup.onChange(this);
      this.store.setState({ hint: null, ending: this.scenes.length > 0 ? null : game.ending });
    }
  }

  private playBack(seconds: number): void {
    const [scene] = this.scenes;
    this.sceneSeconds += seconds;
    if (scene && this.sceneSeconds >= scene.seconds) {
      this.scenes.shift();
      this.beginScene();
    }
  }

  private beginScene(): void {
    const [scene] = this.scenes;
    this.sceneSeconds = 0;
    if (scene) {
      this.store.setState({ still: scene.after });
      this.onScene?.(scene);
    } else {
      this.store.setState({ isBusy: false, ending: this.game.ending });
    }
  }

  /** Moves that are replayed to resume a level are not shown. */
  private record(step: Shown): void {
    if (this.latest) {
      const after = stillOf(this.game.board, this.game.tally);
      this.scenes.push(sceneOf(step, this.latest, after));
      this.latest = after;
    }
  }
}
