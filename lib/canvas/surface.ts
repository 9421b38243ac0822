export type Pen = CanvasRenderingContext2D;

export interface SurfaceSize {
  /** In device pixels, which is what a pen draws in. */
  readonly width: number;
  readonly height: number;
  /** Device pixels per CSS pixel. */
  readonly density: number;
}

export function penFor(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d');
  if (!pen) {
    throw new Error('This browser gives no 2D canvas.');
  }
  return pen;
}

/** Keeps one canvas pixel per device pixel, through resizing, zooming and a change of screen. */
export function keepSharp(
  canvas: HTMLCanvasElement,
  onResize: (size: SurfaceSize) => void,
  signal: AbortSignal,
) {
  function resize(): void {
    const density = devicePixelRatio;
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * density));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * density));
    onResize({ width: canvas.width, height: canvas.height, density });
  }

  function watchDensity(): void {
    const onChange = () => {
      resize();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  }

  const observer = new ResizeObserver(resize);
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
  watchDensity();
}

/** Paints a picture once, to be copied on every frame. */
export function bake(width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  paint(penFor(canvas));
  return canvas;
}
