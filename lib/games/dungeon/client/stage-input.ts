import type { Play } from './play';

/** One turn of a wheel sends many events, and should swap once. */
const WHEEL_REST_MS = 300;

/** Fits the picture to the stage, and hands the mouse and taps on it to the game. */
export function wireStage(stage: HTMLElement, play: Play, signal: AbortSignal): void {
  const { controls } = play;
  const isOnField = ({ target }: Event) =>
    !(target as Element).closest('button, dialog, [data-stick]');
  const pointOf = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => unknown,
  ) => stage.addEventListener(type, handle, { signal });

  on('pointermove', (event) => {
    if (event.pointerType === 'mouse') {
      controls.cursor = pointOf(event);
      play.noticeDevice('mouse');
    }
  });
  on('pointerdown', (event) => {
    if (event.pointerType !== 'mouse') {
      controls.cursor = null;
      play.noticeDevice('touch');
      if (isOnField(event)) {
        play.presses.touch(pointOf(event));
      }
    }
  });
  // Mouse events, because a second button pressed during the first sends no pointer event.
  on('mousedown', (event) => {
    if (isOnField(event) && play.store.getState().device === 'mouse') {
      controls.cursor = pointOf(event);
      if (event.button === 0) {
        play.presses.click();
      } else if (event.button === 1) {
        event.preventDefault();
        play.press('ping');
      } else if (event.button === 2) {
        play.press('roll');
      }
    }
  });
  addEventListener(
    'mouseup',
    ({ button }) => {
      controls.isMouseDown &&= button !== 0;
    },
    { signal },
  );
  on('contextmenu', (event) => event.preventDefault());

  let lastWheelMs = 0;
  on('wheel', (event) => {
    if (isOnField(event) && event.timeStamp - lastWheelMs > WHEEL_REST_MS) {
      play.press('swap');
    }
    lastWheelMs = event.timeStamp;
  });

  const fitPicture = () => play.resize(stage.clientWidth, stage.clientHeight);
  const observer = new ResizeObserver(fitPicture);
  observer.observe(stage);
  // A move to a screen of another density resizes the window, but not always the stage.
  addEventListener('resize', fitPicture, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
  fitPicture();
}
