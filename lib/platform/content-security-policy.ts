import { optionalSetting } from './settings';

/** Ably's primary, fallback and connectivity-check hosts. */
const ABLY_SOURCES = ['wss', 'https'].flatMap((scheme) => [
  `${scheme}://*.ably.net`,
  `${scheme}://*.ably-realtime.com`,
]);

const PLAIN_HOST = /^[\w.-]+(:\d+)?$/;

export function contentSecurityPolicy(nonce: string, host: string | null): string {
  // Older Safaris do not count WebSockets as 'self'. On a LAN they are plain `ws:`.
  const ownSockets = host && PLAIN_HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
  const relay = optionalSetting('SPIELKISTE_RELAY_ENDPOINT') ? ownSockets : ABLY_SOURCES;
  const devOnly = process.env.NODE_ENV === 'development' ? ["'unsafe-eval'"] : [];

  const directives = {
    'default-src': ["'self'"],
    'script-src': [`'nonce-${nonce}'`, "'strict-dynamic'", ...devOnly],
    // React sets `style` attributes, which a nonce cannot cover.
    'style-src': ["'self'", "'unsafe-inline'"],
    // The icons in Swagger UI's style sheet.
    'img-src': ["'self'", 'data:'],
    'connect-src': ["'self'", ...relay],
    'worker-src': ["'self'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
