import { migratePostgres, providePreviewDatabase } from '../../db/migrate';
import { ownDatabaseUrl } from '../../db/preview-database';
import { addStartingData } from '../../lib/catalogue/starting-data';
import { reasonOf } from '../../local/launcher/start-error';
import {
  type Environment,
  malformedSettings,
  missingSettings,
  settingIn,
} from '../../local/setting-faults';

export function checkSettings(env: Environment): void {
  const missing = missingSettings(env);
  const faults = [
    ...(missing.length > 0 ? [`These settings are missing: ${missing.join(', ')}.`] : []),
    ...malformedSettings(env),
  ];
  if (faults.length > 0) {
    throw new Error(
      [...faults, 'A deployment has no local services; see docs/deployment.md.'].join('\n'),
    );
  }
}

/** Whatever is not known to be production is kept off production's database. */
export async function migrateDeployment(env: Environment): Promise<void> {
  const [direct = '', pooled = ''] = ['DATABASE_URL_UNPOOLED', 'DATABASE_URL'].map((name) =>
    settingIn(env, name),
  );
  try {
    if (env.VERCEL_ENV === 'production') {
      await migratePostgres(direct, addStartingData, [direct, pooled]);
    } else {
      const ownUrl = ownDatabaseUrl(direct, env);
      await providePreviewDatabase({ direct, pooled }, ownUrl);
      await migratePostgres(ownUrl, addStartingData);
    }
  } catch (error) {
    throw new Error(`The database was not migrated: ${reasonOf(error)}.`);
  }
}
