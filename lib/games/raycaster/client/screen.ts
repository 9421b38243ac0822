import { penFor } from '@/lib/canvas/surface';
import { Frame } from './render/frame';
import { Resolution } from './resolution';

/** A canvas with a pixel buffer that follows its shape and the machine's speed. */
export class Screen {
  private readonly resolution = new Resolution();
  private frame = new Frame(2, 2);
  private image = new ImageData(2, 2);
  private lastDrawnMs = 0;
  /** In CSS px. Asking the canvas in every frame would force a layout of the HUD. */
  private box = { width: 1, height: 1 };

  constructor(readonly canvas: HTMLCanvasElement) {
    this.measure();
  }

  /** Follows the canvas's size, until the function returned is called. */
  watch(onResize?: () => void): () => void {
    const observer = new ResizeObserver(() => {
      this.measure();
      onResize?.();
    });
    observer.observe(this.canvas);
    return () => observer.disconnect();
  }

  /** Whether the canvas needs drawing even if nothing has moved. */
  get isOutdated(): boolean {
    const { width, height } = this.wantedSize();
    return width !== this.frame.width || height !== this.frame.height;
  }

  draw(paint: (frame: Frame) => void): void {
    if (this.isOutdated) {
      const { width, height } = this.wantedSize();
      this.frame = new Frame(width, height);
      this.image = new ImageData(new Uint8ClampedArray(this.frame.pixels.buffer), width, height);
      Object.assign(this.canvas, { width, height });
    }
    const start = performance.now();
    paint(this.frame);
    penFor(this.canvas).putImageData(this.image, 0, 0);
    this.resolution.report(performance.now() - start, start - this.lastDrawnMs);
    this.lastDrawnMs = start;
  }

  private measure(): void {
    this.box = { width: this.canvas.clientWidth || 1, height: this.canvas.clientHeight || 1 };
  }

  private wantedSize() {
    const { width, height } = this.box;
    return this.resolution.sizeFor(width * devicePixelRatio, height * devicePixelRatio);
  }
}
