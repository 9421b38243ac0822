import { type Service, serveOnLoopback } from '../http';
import type { Backend } from './backend';
import { createSqlGateway } from './gateway';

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
