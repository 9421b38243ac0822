import { createStore } from 'zustand/vanilla';
import { clamp } from '@/lib/engine/math';
import { onPageBack } from '@/lib/platform/browser/page-life';
import type { Tag } from '../../rules/board';
import { Engine } from '../engine/engine';
import { nextLook, withResult } from './looks';
import { nextMistake, retry, reveal, stageOf, startPractice } from './practice';
import {
  type AnalysisState,
  branchPly,
  type Practice,
  type Study,
  startAnalysis,
  withMove,
} from './state';

/** Long enough for a wrong disc to land and be seen. */
const TAKE_BACK_MS = 900;

/** Steps through a game and its side lines, and has them searched meanwhile. */
export class AnalysisSession {
  readonly store;
  private readonly engine: Engine;
  private isSearching = false;
  private takeBack: number | undefined;

  constructor(
    study: Study,
    private readonly signal: AbortSignal,
  ) {
    this.store = createStore(() => startAnalysis(study));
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
    this.change((state) =>
      state.practice && stageOf(state, state.practice) !== 'asking' ? {} : withMove(state, column),
    );
  }

  backToGame(): void {
    this.change((state) => ({ line: state.game, ply: Math.max(0, branchPly(state)) }));
  }

  practise(tag: Tag): void {
    this.change((state) => startPractice(state, tag));
  }

  reveal(): void {
    this.changePractice(reveal);
  }

  nextMistake(): void {
    this.changePractice(nextMistake);
  }

  stopPractice(): void {
    this.changePractice((state, { plies, index }) => ({
      ...state,
      practice: null,
      line: state.game,
      ply: plies[index] ?? state.game.length,
    }));
  }

  /** Goes on until every position has had its looks, the page is hidden, or the worker fails. */
  async search(): Promise<void> {
    const look = !this.isSearching && nextLook(this.store.getState());
    if (!look || document.hidden || this.signal.aborted) {
      return;
    }
    this.isSearching = true;
    const values = await this.engine.ask('values', look);
    this.isSearching = false;

    if (values) {
      this.change(({ findings }) => ({
        findings: withResult(findings, look, values),
        hasFailed: false,
      }));
    } else {
      this.store.setState({ hasFailed: true });
    }
  }

  private changePractice(update: (state: AnalysisState, practice: Practice) => AnalysisState) {
    this.change((state) => (state.practice ? update(state, state.practice) : {}));
  }

  private change(update: (state: AnalysisState) => Partial<AnalysisState>): void {
    this.store.setState(update);
    this.scheduleTakeBack();
    this.search();
  }

  private scheduleTakeBack(): void {
    const state = this.store.getState();
    const stage = state.practice && stageOf(state, state.practice);
    if (stage === 'wrong' || stage === 'unproved') {
      this.takeBack ??= window.setTimeout(() => this.changePractice(retry), TAKE_BACK_MS);
    } else {
      clearTimeout(this.takeBack);
      this.takeBack = undefined;
    }
  }
}
