import { PHASE_PRODUCTION_BUILD } from 'next/constants.js';
import createNextIntlPlugin from 'next-intl/plugin';
import { addCompileHints } from './local/compile-hints.mjs';
import { SECURITY_HEADERS } from './local/security-headers.mjs';
import { bundleServiceWorker } from './local/service-worker.mjs';
import { sourceHash } from './local/source-hash.mjs';

// Also for a plain `npm run build`: nothing leaves the machine unasked.
process.env.NEXT_TELEMETRY_DISABLED = '1';

const lanOrigin = process.env.SPIELKISTE_LAN_ORIGIN;

/** @type {import('next').NextConfig} */
const config = {
  // Hot reload trusts only `localhost`, and the launcher prints other addresses.
  allowedDevOrigins: ['127.0.0.1', ...(lanOrigin ? [new URL(lanOrigin).hostname] : [])],
  poweredByHeader: false,
  // The pictures of link previews are drawn from these.
  outputFileTracingIncludes: {
    '/previews/**': ['./public/pictures/*', './node_modules/@fontsource/jersey-10/files/*.woff'],
  },
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Lets the dashboard's pages answer 403.
    authInterrupts: true,
    // With neither a network nor the service worker, a link waits, and no error page replaces the game.
    useOffline: true,
  },

  redirects: async () => [
    { source: '/localMode', destination: '/connect-four/local', permanent: true },
    { source: '/connect-four/puzzles/daily', destination: '/connect-four/daily', permanent: true },
    { source: '/onlineMode', destination: '/connect-four/online', permanent: true },
  ],

  headers: async () => [{ source: '/:path*', headers: SECURITY_HEADERS }],
};

/** @returns {import('next').NextConfig} */
function buildSettings() {
  const buildId = sourceHash();
  return {
    // The launcher compares this id with the source to know when to rebuild.
    generateBuildId: () => buildId,
    env: { SPIELKISTE_BUILD: buildId },
    compiler: {
      async runAfterProductionCompile({ distDir }) {
        await addCompileHints({ distDir });
        await bundleServiceWorker(distDir, buildId);
      },
    },
  };
}

const withTexts = createNextIntlPlugin('./lib/catalogue/request-config.ts');

/** @param {string} phase */
export default function configFor(phase) {
  return withTexts({ ...config, ...(phase === PHASE_PRODUCTION_BUILD && buildSettings()) });
}
