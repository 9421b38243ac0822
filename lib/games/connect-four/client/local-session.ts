import { createStore } from 'zustand/vanilla';
import { onPageHidden } from '@/lib/platform/browser/page-life';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { localSave } from '../local-save';
import { isOver, winnerOf } from '../rules/board';
import {
  botMove,
  isBotsTurn,
  isUnfinished,
  nextRound,
  playInSeries,
  type Series,
  type SeriesSetup,
  seriesBoard,
  sideOf,
  startSeries,
  takeBack,
} from '../rules/series';
import { Engine } from './engine/engine';

/** Long enough for the player's own disc to land first. */
const BOT_DELAY_MS = 750;

export interface LocalState {
  readonly series: Series | null;
  readonly isPaused: boolean;
  /** A new game that waits for the player's word, because it would replace an unfinished one. */
  readonly proposal: Series | null;
}

export function subjectOf(series: Series): string {
  return series.bot ? `bot:${series.bot}` : 'two-players';
}

/** Games on this device: the bot's turns, pausing and saving. Works until `signal` aborts. */
export class LocalSession {
  readonly store = createStore<LocalState>(() => ({
    series: null,
    isPaused: false,
    proposal: null,
  }));
  readonly slot: SaveSlot<Series>;

  private readonly loaded: Promise<unknown>;
  private readonly engine: Engine;
  private botTimer: number | undefined;

  constructor(signal: AbortSignal) {
    this.slot = new SaveSlot(localSave, signal);
    this.slot.follower = {
      onMerge: (series) => this.store.getState().series && this.store.setState({ series }),
    };
    this.loaded = this.slot.load();
    this.engine = new Engine(signal);
    const unsubscribe = this.store.subscribe(() => this.scheduleBot());
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.stopBot();
    });
    // Only the bot can move without the player, so only its turn needs the pause.
    onPageHidden(() => this.botTimer !== undefined && this.setPaused(true), signal);
  }

  /** Goes on with the last game; starts the set-up for the player's level if there is none, or if a new one is wanted. */
  async open(
    setupFor: (bestLevel: number) => SeriesSetup,
    wantsNew: boolean,
    botBegins = false,
  ): Promise<void> {
    if (!this.store.getState().series) {
      await this.loaded;
    }
    const series = this.slot.state;
    if (!series || wantsNew) {
      this.start(setupFor(series?.bestLevel ?? 0), botBegins);
    } else {
      this.store.setState({ series, isPaused: false, proposal: null });
    }
  }

  async bestLevel(): Promise<number> {
    await this.loaded;
    return this.slot.state?.bestLevel ?? 0;
  }

  start(setup: SeriesSetup, botBegins = false): void {
    this.propose(startSeries(setup, Math.floor(Math.random() * 2 ** 31), Number(botBegins)));
  }

  /** Begins the next round, in which the other side moves first. */
  playAgain(): void {
    const { series } = this.store.getState();
    if (series) {
      this.propose(nextRound(series));
    }
  }

  acceptProposal(): void {
    const { proposal } = this.store.getState();
    if (proposal) {
      this.change(proposal);
    }
  }

  takeBack(): void {
    const { series } = this.store.getState();
    const earlier = series && takeBack(series);
    if (earlier) {
      this.change(earlier);
    }
  }

  setPaused(isPaused: boolean): void {
    this.store.setState({ isPaused, proposal: null });
  }

  drop(column: number): void {
    const { series } = this.store.getState();
    const next = series && playInSeries(series, column);
    if (!next || typeof next === 'string') {
      return;
    }
    this.change(next);

    const board = seriesBoard(next);
    const play = { game: 'connect-four', subject: subjectOf(next) } as const;
    // A game that was taken back has been counted, or is practice.
    if (next.hasTakenBack) {
      return;
    }
    if (board.moves.length === 1) {
      recordPlay({ ...play, kind: 'started' });
    } else if (isOver(board)) {
      recordPlay({ ...play, kind: 'finished', outcome: outcomeOf(next) });
      this.slot.flush();
    }
  }

  private propose(next: Series): void {
    const series = this.slot.state;
    if (series && isUnfinished(series)) {
      this.store.setState({ series, isPaused: true, proposal: next });
    } else {
      this.change(next);
    }
  }

  private change(next: Series): void {
    const series = {
      ...next,
      bestLevel: Math.max(next.bestLevel, this.slot.state?.bestLevel ?? 0),
    };
    this.store.setState({ series, isPaused: false, proposal: null });
    this.slot.save(series);
  }

  private scheduleBot(): void {
    this.stopBot();
    const { series, isPaused } = this.store.getState();
    if (!series || isPaused || !isBotsTurn(series)) {
      return;
    }
    const thinking = this.engine.ask('move', { series });
    const timer = window.setTimeout(async () => {
      const answer = await thinking;
      // Without its worker the bot looks ahead here, which is brief, and does without the solver.
      const column = this.botTimer === timer ? (answer ?? botMove(series)) : null;
      if (column !== null) {
        this.drop(column);
      }
    }, BOT_DELAY_MS);
    this.botTimer = timer;
  }

  private stopBot(): void {
    clearTimeout(this.botTimer);
    this.botTimer = undefined;
  }
}

/** From the view of the player at this device, which two people sharing it do not have. */
function outcomeOf(series: Series) {
  const winner = winnerOf(seriesBoard(series));
  if (!winner) {
    return 'drawn';
  }
  if (!series.bot) {
    return undefined;
  }
  return sideOf(series, winner) === 0 ? 'won' : 'lost';
}
