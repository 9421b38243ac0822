import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import type { Stage } from '../content/design';
import { adviceFor } from '../rules/advisor';
import type { Cell } from '../rules/board';
import { type Booster, boostsIn, NO_STOCK, type Stock } from '../rules/boosters';
import {
  type Action,
  canBoost,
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
  /** The booster that waits to be aimed or confirmed. */
  readonly armed: Booster | null;
  /** The moves have run out, and the player is asked whether to spend a booster on more. */
  readonly isOffering: boolean;
  /** Set once the last scene is over. */
  readonly ending: Ending | null;
}

export interface PlaySetup {
  readonly stage: Stage;
  readonly seed: number;
  /** Today's, if left out. */
  readonly rulesVersion?: number;
  readonly moves: readonly Action[];
  /** All that this play may use, those among `moves` included. */
  readonly boosters?: Stock;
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
  readonly moves: Action[];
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
  private hasDeclined = false;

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
      isPaused: this.isTimed && this.game.tally.moves > 0 && !this.game.ending,
      playedSeconds: Math.floor(this.clockMs / 1000),
      hint: null,
      armed: null,
      ...this.outcome(),
    }));
  }

  get isTimed(): boolean {
    return isTimed(this.stage.level);
  }

  get canMove(): boolean {
    const { isBusy, isPaused } = this.store.getState();
    return !isBusy && !isPaused && !this.game.ending;
  }

  /** Ended for good: no booster can take it up again, or the player wants none. */
  get isOver(): boolean {
    const canGoOn = !this.hasDeclined && this.canBoost('moves');
    return this.game.ending !== null && !canGoOn;
  }

  boostersLeft(booster: Booster): number {
    return (this.setup.boosters ?? NO_STOCK)[booster] - boostsIn(this.moves)[booster];
  }

  canBoost(booster: Booster): boolean {
    return this.boostersLeft(booster) > 0 && canBoost(this.game, booster);
  }

  arm(armed: Booster | null): void {
    this.store.setState({ armed });
  }

  /** `cell` is where the hammer strikes. */
  boost(booster: Booster, cell?: Cell): void {
    const { isBusy, isPaused } = this.store.getState();
    const boost = { booster, ...(cell && { cell: { x: cell.x, y: cell.y } }) };
    if (!isBusy && !isPaused && !this.isOver && this.canBoost(booster) && this.take(boost)) {
      this.show();
    }
  }

  /** Whether it became a move. */
  swap(from: Cell, to: Cell): boolean {
    if (!this.canMove || !areSwappable(from, to)) {
      return false;
    }
    const isMove = this.take({ from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } });
    if (!isMove) {
      this.record({ kind: 'refusal', from, to });
    }
    this.show();
    return isMove;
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
    const { hint, armed } = this.store.getState();
    if (this.canMove && !hint && !armed) {
      this.store.setState({ hint: adviceFor(this.game) ?? null });
    }
  }

  /** Speeds up the finale, when nothing is left to decide. */
  hurry(): void {
    this.speed = this.isOver ? HURRY : 1;
  }

  /** Also turns down the offer of more moves. */
  giveUp(): void {
    if (!this.isOver) {
      this.hasDeclined = true;
      this.game.ending ??= 'givenUp';
      this.setup.onChange(this);
    }
    if (this.store.getState().isOffering) {
      this.store.setState(this.outcome());
    }
  }

  setPaused(isPaused: boolean): void {
    if (!this.game.ending) {
      this.store.setState({ isPaused });
      this.setup.onChange(this);
    }
  }

  /** Whether the rules took it. */
  private take(untimed: Action): boolean {
    const earliest = this.game.tally.moves > 0 ? this.game.lastMoveAt + MIN_MOVE_MS : 0;
    const at = Math.max(earliest, Math.floor(this.clockMs));
    const action = this.isTimed ? { ...untimed, at } : untimed;
    if (playMove(this.game, action)) {
      return false;
    }
    this.moves.push(action);
    this.setup.onChange(this);
    return true;
  }

  private show(): void {
    this.idleSeconds = 0;
    this.store.setState({ isBusy: true, hint: null, armed: null, isOffering: false });
    this.beginScene();
  }

  private outcome(): Pick<PlayState, 'ending' | 'isOffering'> {
    const {
      isOver,
      game: { ending },
    } = this;
    return { ending: isOver ? ending : null, isOffering: ending !== null && !isOver };
  }

  private runClock(seconds: number): void {
    const { game } = this;
    if (!this.isTimed || game.tally.moves === 0 || game.ending) {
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
      this.store.setState({ isBusy: false, ...this.outcome() });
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
