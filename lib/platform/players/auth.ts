import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { betterAuth } from 'better-auth/minimal';
import { db } from '@/db/client';
import { credentials, players, sessions, verifications } from '@/db/schema/players';
import { SESSION_LIFETIME } from '../retention';
import { requiredSetting } from '../settings';
import { SECOND } from '../time';

let instance: ReturnType<typeof createAuth> | undefined;

/**
 * better-auth, which hashes and checks passwords and opens sessions. Only the account routes may
 * import it: it would add 240 kB to any edge bundle.
 */
export function auth() {
  instance ??= createAuth();
  return instance;
}

function createAuth() {
  return betterAuth({
    secret: requiredSetting('AUTH_SECRET'),
    // Its own HTTP routes are not mounted, so it never builds a link from this.
    baseURL: 'http://spielkiste.invalid',
    database: drizzleAdapter(db(), {
      provider: 'pg',
      transaction: false,
      schema: {
        user: players,
        session: sessions,
        account: credentials,
        verification: verifications,
      },
    }),
    session: { expiresIn: SESSION_LIFETIME / SECOND, fields: { userId: 'playerId' } },
    account: { fields: { userId: 'playerId' } },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}
