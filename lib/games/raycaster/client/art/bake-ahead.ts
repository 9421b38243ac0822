import { pause } from '@/lib/platform/browser/http';
import type { Batch } from './bake-worker';
import { keepViews, type TextureName, viewsOf } from './textures';

/** Bakes in a worker while play goes on. Should that not load, the page does it between frames. */
export async function bakeAhead(names: readonly TextureName[]): Promise<void> {
  if (names.length === 0) {
    return;
  }
  try {
    await bakeInWorker(names);
  } catch {
    for (const name of names) {
      await pause(0);
      viewsOf(name);
    }
  }
}

function bakeInWorker(names: readonly TextureName[]): Promise<void> {
  const worker = new Worker(new URL('./bake-worker.ts', import.meta.url));
  return new Promise<void>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Batch>) => {
      keepViews(data.name, data.views);
      if (data.name === names.at(-1)) {
        resolve();
      }
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(event);
    });
    worker.postMessage(names);
  }).finally(() => worker.terminate());
}
