// What the launcher needs of the app. The build bundles it, so that the package needs no source.
export { connectDatabase } from '@/db/client';
export { setHost } from '@/lib/platform/host';
export { connectKv } from '@/lib/platform/kv';
export { createLog } from '@/lib/platform/log';
export { endOutage, isOutageOpen, noteOutage } from '@/lib/platform/outages/evidence';
export { connectPublisher } from '@/lib/platform/realtime/publish';
export { createApiListener } from './listener';
