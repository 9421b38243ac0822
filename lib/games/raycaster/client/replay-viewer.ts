import { shallow } from 'zustand/shallow';
import { createStore } from 'zustand/vanilla';
import type { Recording } from '@/lib/engine/outcome';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import { Playback } from '@/lib/platform/runs/playback';
import { type RunSetup, type RunState, simulation } from '../rules/run';
import { bakeAhead } from './art/bake-ahead';
import { texturesAhead } from './art/textures';
import { hudOf } from './hud';
import { Renderer } from './render/renderer';
import { Screen } from './screen';

/** Shows a recorded run through its player's eyes. */
export class ReplayViewer {
  readonly store;
  private readonly playback: Playback<RunSetup, RunState>;
  private readonly renderer: Renderer;
  private readonly isCalm = wantsLessMotion();
  private screen: Screen | undefined;
  private ahead = 1;

  constructor(recording: Recording) {
    this.playback = new Playback(simulation, recording);
    const { world } = this.playback.state;
    this.renderer = new Renderer(world);
    this.store = createStore(() => hudOf(world));
    bakeAhead(texturesAhead(world.state));
  }

  /** In steps. */
  get length(): number {
    return this.playback.length;
  }

  readonly attach = (canvas: HTMLCanvasElement): (() => void) => {
    this.screen = new Screen(canvas);
    return this.screen.watch(() => this.draw());
  };

  readonly show = (position: number, isJump: boolean): void => {
    const { playback, renderer } = this;
    const target = Math.ceil(position);
    if (isJump) {
      playback.seek(target);
      renderer.watch(playback.state.world);
    }
    while (playback.position < target) {
      const { world } = playback.state;
      playback.step();
      if (playback.state.world === world) {
        renderer.follow(this.isCalm);
      } else {
        renderer.watch(playback.state.world);
      }
    }
    this.ahead = 1 - (target - position);
    this.draw();
    const hud = hudOf(playback.state.world);
    if (!shallow(hud, this.store.getState())) {
      this.store.setState(hud);
    }
  };

  private draw(): void {
    const { ahead, isCalm } = this;
    const showsWeapon = this.playback.state.world.state.outcome !== 'dead';
    this.screen?.draw((frame) =>
      this.renderer.draw(frame, { ahead, turned: 0, isCalm, showsWeapon }),
    );
  }
}
