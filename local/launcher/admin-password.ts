import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeDurably } from '../durable';

export interface AdminAccess {
  /** For the person at the terminal. Only on the start that draws the password does it hold that. */
  readonly description: string;
  readonly settings: Readonly<Record<string, string>>;
  /** Call it when the description is printed: a start that fails must not use up the one showing. */
  keep(): void;
}

/** The password of the account `admin`. Only its digest is kept, which 96 random bits make safe. */
export function provideAdminAccess(dataDir: string, isReset: boolean): AdminAccess {
  const unchanged = () => undefined;
  if (process.env.ADMIN_PASSWORD?.trim()) {
    return { description: 'with the password in ADMIN_PASSWORD', settings: {}, keep: unchanged };
  }

  const file = join(dataDir, 'admin-password.sha256');
  if (existsSync(file) && !isReset) {
    return {
      description: 'with its password; --reset-admin-password draws a new one',
      settings: { SPIELKISTE_ADMIN_DIGEST: readFileSync(file, 'utf8') },
      keep: unchanged,
    };
  }

  const password = randomBytes(12).toString('hex');
  const digest = createHash('sha256').update(password).digest('hex');
  return {
    description: `with the password ${password} (shown only this once)`,
    settings: { SPIELKISTE_ADMIN_DIGEST: digest },
    keep: () => writeDurably(file, digest),
  };
}
