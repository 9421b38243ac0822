import { playSound } from '@/lib/canvas/audio';
import { vibrate } from '@/lib/canvas/screen';
import { pause } from '@/lib/platform/browser/http';
import { markLearned, wantsLessMotion } from '@/lib/platform/browser/preferences';
import type { Command } from '../rules/state';
import type { World } from '../rules/world';
import { bakeAhead } from './art/bake-ahead';
import { getTexture, texturesAhead, texturesOfFight } from './art/textures';
import type { GhostPose } from './ghost';
import type { Frame } from './render/frame';
import { Renderer } from './render/renderer';
import { JINGLES, playEvent } from './sounds';

/** Baking gives way to the page this often. */
const SLICE_MS = 30;
const STEPS_PER_FOOTFALL = 22;

export type Lesson = 'move' | 'look' | 'fire';

/** One level being played: its world, with picture and sound. */
export class Play {
  ghost: GhostPose | undefined;
  private readonly renderer: Renderer;
  private isCalm = wantsLessMotion();

  /** Bakes what cannot wait, and leaves the other sprites to a worker. Progress goes from 0 to 1. */
  static async prepare(world: World, onProgress: (share: number) => void): Promise<Play> {
    const names = texturesOfFight(world.state);
    // Lets the loading screen appear, even if only the walls are left to bake.
    await pause(0);
    let sliceEnd = 0;
    for (const [index, name] of names.entries()) {
      if (performance.now() > sliceEnd) {
        onProgress(index / names.length);
        await pause(0);
        sliceEnd = performance.now() + SLICE_MS;
      }
      getTexture(name);
    }
    const play = new Play(world);
    bakeAhead(texturesAhead(world.state));
    return play;
  }

  private constructor(public world: World) {
    this.renderer = new Renderer(world);
  }

  /** Goes over to another world on the same map. */
  watch(world: World): void {
    this.world = world;
    this.renderer.watch(world);
  }

  /** Call after each step of the world. */
  follow(command: Command): void {
    const { world } = this;
    this.renderer.follow(this.isCalm);
    for (const event of world.events) {
      playEvent(world, event);
      if (event.kind === 'hurt') {
        vibrate('hurt');
      }
    }
    // A fallen player's world stands still, and would repeat its last sounds.
    if (world.state.outcome !== 'playing') {
      return;
    }
    const isWalking = command.forward !== 0 || command.right !== 0;
    if (world.state.steps % STEPS_PER_FOOTFALL === 0) {
      this.isCalm = wantsLessMotion();
      if (isWalking) {
        playSound(JINGLES.step);
      }
    }
    noteLesson('move', isWalking);
    noteLesson('look', command.turn !== 0);
    noteLesson('fire', command.fires);
  }

  draw(frame: Frame, ahead: number, turned: number): void {
    const showsWeapon = this.world.state.outcome !== 'dead';
    this.renderer.draw(frame, {
      ahead,
      turned,
      isCalm: this.isCalm,
      showsWeapon,
      ghost: this.ghost,
    });
  }
}

function noteLesson(lesson: Lesson, isDone: boolean): void {
  if (isDone) {
    markLearned(`raycaster.${lesson}`);
  }
}
