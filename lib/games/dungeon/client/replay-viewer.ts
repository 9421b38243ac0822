import { shallow } from 'zustand/shallow';
import { createStore } from 'zustand/vanilla';
import type { Recording } from '@/lib/engine/outcome';
import { Playback } from '@/lib/platform/runs/playback';
import type { Command } from '../rules/commands';
import { scoreOf } from '../rules/daily/outcome';
import { type DailyRun, heroOf } from '../rules/daily/run';
import type { DailySetup } from '../rules/daily/setup';
import { simulation } from '../simulation';
import { bossOf } from './play-state';
import { View } from './view/view';

function figuresOf(daily: DailyRun) {
  const { depth, floor } = daily.world.run;
  const boss = bossOf(floor);
  return {
    depth,
    hasKey: floor.hasKey,
    health: heroOf(daily).health,
    score: scoreOf(daily),
    boss: boss?.type,
    bossPercent: boss && Math.ceil(boss.share * 100),
  };
}

/** Shows a recorded daily as its player saw it. */
export class ReplayViewer {
  readonly store;
  private readonly playback: Playback<DailySetup, DailyRun, Command>;
  private view: View | undefined;
  /** How far time has gone from the last tick to the next. */
  private share = 1;

  constructor(recording: Recording) {
    this.playback = new Playback<DailySetup, DailyRun, Command>(simulation, recording);
    this.store = createStore(() => figuresOf(this.playback.state));
  }

  get setup(): DailySetup {
    return this.playback.state.setup;
  }

  /** In ticks. */
  get length(): number {
    return this.playback.length;
  }

  /** The picture fills the canvas's parent. */
  readonly attach = (canvas: HTMLCanvasElement): (() => void) => {
    const view = new View(canvas);
    const stage = canvas.parentElement ?? canvas;
    const observer = new ResizeObserver(() => {
      view.resize(stage.clientWidth, stage.clientHeight);
      this.draw();
    });
    this.view = view;
    observer.observe(stage);
    return () => observer.disconnect();
  };

  readonly show = (position: number, isJump: boolean): void => {
    const { playback, view, store } = this;
    const target = Math.ceil(position);
    if (isJump) {
      playback.seek(target);
      view?.forget();
    }
    while (playback.position < target) {
      const { world } = playback.state;
      const hero = heroOf(playback.state);
      view?.remember(world, hero);
      playback.step();
      for (const event of world.events) {
        view?.show(world, hero, event);
      }
    }
    this.share = isJump ? 1 : 1 - (target - position);
    this.draw();
    const figures = figuresOf(playback.state);
    if (!shallow(figures, store.getState())) {
      store.setState(figures);
    }
  };

  private draw(): void {
    const { state } = this.playback;
    this.view?.draw(state.world, heroOf(state), this.share);
  }
}
