// Plain JavaScript, because a worker thread does not inherit the TypeScript loader.
import { parentPort, workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
const { serveBatches } = await import('./serve.js');

if (parentPort) {
  await serveBatches(parentPort, workerData);
}
