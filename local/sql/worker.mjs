// Plain JavaScript, because a worker thread does not inherit the TypeScript loader.
import { parentPort, workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
const { openPglite } = await import('./pglite.js');
const { serveSql } = await import('./service.js');

/** @type {import('./service.js').EmbeddedOptions} */
const { folder, connectionString } = workerData;
const service = await serveSql(await openPglite(folder), connectionString);

parentPort?.postMessage(service.url);
parentPort?.once('message', async () => {
  await service.close();
  parentPort?.postMessage('closed');
});
