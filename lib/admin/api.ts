import { clientFor } from '@/lib/platform/browser/client';
import type { Reply } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import { HOUR } from '@/lib/platform/time';
import type { adminRoutes } from './contract';
import type { CsvQuery } from './metrics/contract';

export const client = clientFor<typeof adminRoutes>(request);

export function fetchCsv(query: CsvQuery): Promise<Reply<File>> {
  async function read(response: Response): Promise<File> {
    const name = response.headers.get('content-disposition')?.match(/filename="(.+)"/)?.[1];
    return new File([await response.blob()], name ?? `${query.table}.csv`, { type: 'text/csv' });
  }
  return request('GET', client.url('/api/admin/csv', { query }), {
    read,
    attempts: 1,
    timeoutMs: HOUR,
  });
}
