import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

type Environment = Readonly<Record<string, string | undefined>>;

/**
 * The database that a deployment uses, for its build and its routes alike. A preview's Neon branch
 * is a copy of production, players included, so it takes a database of its own beside that copy.
 */
export function ownDatabaseUrl(givenUrl: string, env: Environment = process.env): string {
  if (env.VERCEL_ENV?.trim() !== 'preview') {
    return givenUrl;
  }
  const branch = env.VERCEL_GIT_COMMIT_REF?.trim() ?? '';
  // Postgres cuts names at 63 bytes, so the hash is what tells long or similar branches apart.
  const readable = branch
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .slice(0, 40);
  const url = new URL(givenUrl);
  url.pathname = `preview_${readable}_${bytesToHex(sha256(branch)).slice(0, 10)}`;
  return url.href;
}
