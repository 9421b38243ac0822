import type { Language } from '../language';

// What pages and the service worker agree on. Both may be of different builds.

/** Next lets a script in this folder control the whole site. */
export const WORKER_PATH = '/_next/static/service-worker/sw.js';

export const CACHE_PREFIX = 'spielkiste.build.';

/** Names a build's cache, and the Web Lock with which an open page keeps that cache. */
export const cacheNameOf = (build: string) => CACHE_PREFIX + build;

/** A page sends this once it has loaded, and again when its language changes. */
export interface PageMessage {
  readonly language: Language;
}
