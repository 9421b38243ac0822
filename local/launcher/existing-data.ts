import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, malformedSettings } from '../setting-faults';
import { openPostgres } from '../sql/postgres';
import { RESTORE_MARK, SECRETS_FILE } from './data-folder';
import type { Options } from './options';
import { errorCode, reasonOf, StartError } from './start-error';

const NO_SUCH_TABLE = '42P01';

/** Stops a start that would cut players off from what they have. Call it before `loadSecrets`. */
export async function protectExistingData(
  { dataDir, acceptsNewSecrets }: Pick<Options, 'dataDir' | 'acceptsNewSecrets'>,
  env: Environment,
): Promise<void> {
  const mark = join(dataDir, RESTORE_MARK);
  if (existsSync(mark)) {
    throw new StartError(
      `Restoring ${readFileSync(mark, 'utf8')} into ${dataDir} was cut off. Run restore again.`,
    );
  }

  const file = join(dataDir, SECRETS_FILE);
  if (existsSync(file) || env.AUTH_SECRET?.trim() || acceptsNewSecrets) {
    return;
  }
  const url = env.DATABASE_URL?.trim();
  if (url ? await hasPlayers(url, env) : existsSync(join(dataDir, 'postgres'))) {
    throw new StartError(
      `${file} is missing, but the database ${url ? 'in DATABASE_URL has players' : 'beside it exists'}. New secrets would sign everyone out, and guests for good. Put the file back, or set AUTH_SECRET to the old secret, or start once with --accept-new-secrets.`,
    );
  }
}

async function hasPlayers(url: string, env: Environment): Promise<boolean> {
  const fault = malformedSettings(env).find((sentence) => sentence.startsWith('DATABASE_URL'));
  if (fault) {
    throw new StartError(fault);
  }
  const database = openPostgres(url);
  try {
    const { rows } = await database.query({ query: 'select from players limit 1', params: [] });
    return rows.length > 0;
  } catch (error) {
    if (errorCode(error) === NO_SUCH_TABLE) {
      return false;
    }
    // Secrets made now would pass unquestioned once it answers.
    throw new StartError(`The database in DATABASE_URL could not be read: ${reasonOf(error)}`);
  } finally {
    await database.close();
  }
}
