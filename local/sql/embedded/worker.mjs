// Plain JavaScript, because a worker thread does not inherit the TypeScript loader.
import { parentPort, workerData } from 'node:worker_threads';
import { loadDatabaseBundle, runsBundled } from '../../bundles.mjs';

async function loadSource() {
  (await import('tsx/esm/api')).register();
  return import('./serve.js');
}

const { serveBatches } = await (runsBundled() ? loadDatabaseBundle() : loadSource());

if (parentPort) {
  await serveBatches(parentPort, workerData);
}
