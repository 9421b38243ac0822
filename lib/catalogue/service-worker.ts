// The service worker's entry, which `local/service-worker.mjs` bundles.
import { BUILD } from '@/lib/platform/build';
import { runServiceWorker } from '@/lib/platform/offline/service-worker';
import { OFFLINE_FALLBACK, OFFLINE_PAGES } from './offline-pages';

declare const PRECACHED_FILES: readonly string[];

runServiceWorker({
  build: BUILD,
  pages: OFFLINE_PAGES,
  fallback: OFFLINE_FALLBACK,
  files: PRECACHED_FILES,
});
