import createNextIntlPlugin from 'next-intl/plugin';
import { addCompileHints } from './local/compile-hints.mjs';
import { SECURITY_HEADERS } from './local/security-headers.mjs';
import { sourceHash } from './local/source-hash.mjs';

// Also for a plain `npm run build`: nothing leaves the machine unasked.
process.env.NEXT_TELEMETRY_DISABLED = '1';

const lanOrigin = process.env.SPIELKISTE_LAN_ORIGIN;

/** @type {import('next').NextConfig} */
const config = {
  // The launcher compares this id with the source to know when to rebuild.
  generateBuildId: () => sourceHash(),
  // Hot reload trusts only `localhost`, and the launcher prints other addresses.
  allowedDevOrigins: ['127.0.0.1', ...(lanOrigin ? [new URL(lanOrigin).hostname] : [])],
  compiler: { runAfterProductionCompile: addCompileHints },
  poweredByHeader: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Lets the dashboard's pages answer 403.
    authInterrupts: true,
    // Without a network, a link waits for it, and does not replace the game with an error page.
    useOffline: true,
  },

  redirects: async () => [
    { source: '/localMode', destination: '/connect-four/local', permanent: true },
    { source: '/onlineMode', destination: '/connect-four/online', permanent: true },
  ],

  headers: async () => [{ source: '/:path*', headers: SECURITY_HEADERS }],
};

export default createNextIntlPlugin('./lib/catalogue/request-config.ts')(config);
