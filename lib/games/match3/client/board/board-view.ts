import { playSound } from '@/lib/canvas/audio';
import { Input } from '@/lib/canvas/input';
import { runLoop } from '@/lib/canvas/loop';
import { type Point, trackPointer } from '@/lib/canvas/pointer';
import { keepSharp, penFor, type SurfaceSize } from '@/lib/canvas/surface';
import type { Cell, Place } from '../../rules/board';
import type { Skin } from '../art/skins';
import type { Play } from '../play';
import type { Scene } from '../scenes';
import { playSceneSound, SOUNDS } from '../sounds';
import { Controls } from './controls';
import { type Layout, Renderer } from './renderer';

const STEPS_PER_SECOND = 60;

const BINDINGS = {
  left: { keys: ['ArrowLeft', 'KeyA'] },
  right: { keys: ['ArrowRight', 'KeyD'] },
  up: { keys: ['ArrowUp', 'KeyW'] },
  down: { keys: ['ArrowDown', 'KeyS'] },
  choose: { keys: ['Space', 'Enter'] },
  grab: { keys: ['ShiftLeft', 'ShiftRight'] },
  hint: { keys: ['KeyH'] },
  pause: { keys: ['Escape', 'KeyP'] },
};

export interface BoardHost {
  /** Takes the pointer's events; the canvas fills it. */
  readonly area: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  onLayout(layout: Layout): void;
  onSelect(cell: Cell | undefined): void;
  /** The keyboard has moved here. */
  onCursor(cell: Cell): void;
  onScene(scene: Scene): void;
}

/** Joins a play to a canvas, the pointer, the keys and the speakers, until `signal` aborts. */
export class BoardView {
  readonly controls: Controls;

  private readonly input: Input<keyof typeof BINDINGS>;
  private renderer: Renderer | undefined;
  private size: SurfaceSize | undefined;

  constructor(
    private readonly host: BoardHost,
    private readonly play: Play,
    private skin: Skin,
    signal: AbortSignal,
  ) {
    this.controls = new Controls(play, (cell) => {
      playSound(cell ? SOUNDS.select : []);
      host.onSelect(cell);
    });
    this.input = new Input(BINDINGS, (action, isRepeat) => this.act(action, isRepeat), signal);
    play.onScene = (scene) => {
      this.renderer?.startScene(scene);
      playSceneSound(scene);
      host.onScene(scene);
    };

    keepSharp(host.canvas, (size) => this.rebuild(size), signal);
    trackPointer(
      host.area,
      {
        onPress: (point) => this.controls.pressAt(this.placeOf(point)),
        onAim: (point) => point && this.controls.dragTo(this.placeOf(point)),
        onRelease: () => this.controls.release(),
      },
      signal,
    );
    runLoop(
      {
        stepsPerSecond: STEPS_PER_SECOND,
        step: (seconds) => {
          play.step(seconds);
          this.renderer?.step(seconds);
        },
        draw: (ahead) => this.renderer?.draw(this.controls.selected, ahead / STEPS_PER_SECOND),
      },
      signal,
    );
  }

  setSkin(skin: Skin): void {
    if (skin !== this.skin) {
      this.skin = skin;
      this.rebuild(this.size);
    }
  }

  private rebuild(size: SurfaceSize | undefined): void {
    this.size = size;
    if (size) {
      this.renderer = new Renderer(penFor(this.host.canvas), size, this.skin, this.play);
      this.renderer.draw(this.controls.selected, 0);
      this.host.onLayout(this.renderer.layout);
    }
  }

  private act(action: keyof typeof BINDINGS, isRepeat: boolean): void {
    const { controls, play } = this;
    switch (action) {
      case 'grab':
        return;
      case 'hint':
        play.showHint();
        return;
      case 'pause':
        // A held key would open the dialog that it has just closed.
        if (play.store.getState().armed) {
          play.arm(null);
        } else if (!isRepeat) {
          play.setPaused(true);
        }
        return;
      case 'choose':
        controls.choose(controls.cursor);
        break;
      default:
        controls.steer(action, this.input.isHeld('grab'));
    }
    this.host.onCursor(controls.cursor);
  }

  private placeOf({ x, y }: Point): Place {
    const { left = 0, top = 0, cell = 1, density = 1 } = this.renderer?.layout ?? {};
    return { x: (x * density - left) / cell - 0.5, y: (y * density - top) / cell - 0.5 };
  }
}
