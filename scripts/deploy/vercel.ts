import { migratePostgres } from '../../db/migrate';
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

/** Whatever is not known to be production is treated as a preview. */
export async function migrateDeployment(env: Environment): Promise<void> {
  const [direct = '', pooled = ''] = ['DATABASE_URL_UNPOOLED', 'DATABASE_URL'].map((name) =>
    settingIn(env, name),
  );
  const deployment = { isProduction: env.VERCEL_ENV === 'production', urls: [direct, pooled] };
  await migratePostgres(direct, deployment).catch((error: unknown) => {
    throw new Error(`The database was not migrated: ${reasonOf(error)}.`);
  });
}
