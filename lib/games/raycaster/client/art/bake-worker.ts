// Runs in a Web Worker, so that baking holds up no frame.
import type { Sprite } from '@/lib/canvas/voxels/sprite';
import { type TextureName, viewsOf } from './textures';

export interface Batch {
  readonly name: TextureName;
  readonly views: Sprite[];
}

addEventListener('message', ({ data }: MessageEvent<TextureName[]>) => {
  for (const name of data) {
    postMessage({ name, views: viewsOf(name) } satisfies Batch);
  }
});
