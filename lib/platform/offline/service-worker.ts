import { Precache, type PrecacheList } from './precache';
import type { PageMessage } from './protocol';
import { respond } from './respond';

// TypeScript's library for workers cannot be loaded beside that for pages, so these are declared.

interface LifeEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LifeEvent & { addRoutes?(rules: readonly object[]): Promise<void> };
  activate: LifeEvent;
  message: LifeEvent & { readonly data: PageMessage };
  fetch: {
    readonly request: Request;
    readonly preloadResponse?: Promise<Response | undefined>;
    respondWith(answer: Promise<Response>): void;
  };
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
};

/** Where the browser can, it answers these itself, without waiting for this worker's thread. */
const STATIC_ROUTES = [
  { condition: { urlPattern: '/api/*' }, source: 'network' },
  ...['script', 'style', 'font'].map((requestDestination) => ({
    condition: { urlPattern: '/_next/static/*', requestDestination },
    source: 'cache',
  })),
];

/**
 * A new worker takes over as soon as its cache is full. Open pages notice nothing of that: they
 * are not reloaded, and their own build's cache stays until the last of them has closed.
 */
export function runServiceWorker(list: PrecacheList): void {
  const precache = new Precache(list);
  const { registration } = self;

  async function tidyUp(): Promise<void> {
    // A newer worker's cache is in use before any page runs its build.
    if (!registration.installing && !registration.waiting) {
      await precache.deleteUnusedBuilds();
    }
  }

  self.addEventListener('install', (event) => {
    event.addRoutes?.(STATIC_ROUTES);
    event.waitUntil(precache.fill().then(() => self.skipWaiting()));
  });

  self.addEventListener('activate', (event) => {
    event.waitUntil(
      Promise.all([registration.navigationPreload.enable(), self.clients.claim(), tidyUp()]),
    );
  });

  self.addEventListener('message', (event) => {
    // Without a network the pages stay as they are, and the next message tries again.
    event.waitUntil(Promise.allSettled([precache.followLanguage(event.data.language), tidyUp()]));
  });

  self.addEventListener('fetch', (event) => {
    const answer = respond(precache, event.request, event.preloadResponse);
    if (answer) {
      event.respondWith(answer);
    }
  });
}
