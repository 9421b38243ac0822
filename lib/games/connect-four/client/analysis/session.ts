import { createStore } from 'zustand/vanilla';
import { clamp } from '@/lib/engine/math';
import { onPageBack } from '@/lib/platform/browser/page-life';
import type { Size } from '../../rules/board';
import { writeMoves } from '../../rules/notation';
import { Engine } from '../engine/engine';
import { type AnalysisState, branchPly, EFFORTS, nextLook, withMove } from './state';

export interface Study {
  readonly size: Size;
  readonly moves: readonly number[];
  readonly ply: number;
}

/** Steps through a game and its side lines, and has them searched meanwhile. */
export class AnalysisSession {
  readonly store;
  private readonly engine: Engine;
  private isSearching = false;

  constructor(
    { size, moves, ply }: Study,
    private readonly signal: AbortSignal,
  ) {
    this.store = createStore<AnalysisState>(() => ({
      size,
      game: moves,
      line: moves,
      ply,
      findings: {},
      hasFailed: false,
    }));
    this.engine = new Engine(signal);
    onPageBack(() => this.search(), signal);
    this.search();
  }

  goTo(ply: number): void {
    this.change((state) => ({ ply: clamp(ply, 0, state.line.length) }));
  }

  step(plies: number): void {
    this.goTo(this.store.getState().ply + plies);
  }

  play(column: number): void {
    this.change((state) => withMove(state, column));
  }

  backToGame(): void {
    this.change((state) => ({ line: state.game, ply: Math.max(0, branchPly(state)) }));
  }

  /** Goes on until every position has had its looks, the page is hidden, or the worker fails. */
  async search(): Promise<void> {
    const state = this.store.getState();
    const next = nextLook(state);
    if (!next || this.isSearching || document.hidden || this.signal.aborted) {
      return;
    }
    const moves = state.line.slice(0, next.ply);
    const nodes = EFFORTS[next.look] ?? 0;
    this.isSearching = true;
    const values = await this.engine.ask('values', { size: state.size, moves, nodes });
    this.isSearching = false;

    if (values) {
      const finding = { [writeMoves(moves)]: { values, looks: next.look + 1 } };
      this.change(({ findings }) => ({ findings: { ...findings, ...finding }, hasFailed: false }));
    } else {
      this.store.setState({ hasFailed: true });
    }
  }

  private change(update: (state: AnalysisState) => Partial<AnalysisState>): void {
    this.store.setState(update);
    this.search();
  }
}
