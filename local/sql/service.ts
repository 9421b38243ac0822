import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Service, serveOnLoopback } from '../http';
import type { Backend } from './backend';
import { createSqlGateway } from './gateway';

export interface EmbeddedOptions {
  readonly folder: string;
  /** What a caller of the gateway must present. */
  readonly connectionString: string;
}

/** For the other processes, which cannot call the backend directly. */
export async function serveSql(backend: Backend, connectionString: string): Promise<Service> {
  const server = await serveOnLoopback(createSqlGateway(backend, connectionString));
  return {
    url: `${server.url}/sql`,
    async close() {
      await server.close();
      await backend.close();
    },
  };
}

/** PGlite blocks its thread while it works, so it gets its own and cannot stall pages or relay. */
export async function serveEmbeddedSql(options: EmbeddedOptions): Promise<Service> {
  const worker = new Worker(new URL('./worker.mjs', import.meta.url), { workerData: options });
  const [url] = (await once(worker, 'message')) as [string];
  return {
    url,
    async close() {
      worker.postMessage('close');
      await once(worker, 'message');
      await worker.terminate();
    },
  };
}
