// Migrates a hosted database. `npm start` does this by itself.
import nextEnv from '@next/env';
import { migratePostgres } from '../db/migrate';
import { addStartingData } from '../lib/catalogue/starting-data';
import { reasonOf } from '../local/launcher/start-error';
import { projectRoot } from '../local/project-root.mjs';

nextEnv.loadEnvConfig(projectRoot);
const url = process.env.DATABASE_URL_UNPOOLED?.trim() || process.env.DATABASE_URL?.trim();

try {
  if (!url) {
    throw new Error('neither DATABASE_URL_UNPOOLED nor DATABASE_URL is set');
  }
  await migratePostgres(url, addStartingData);
  console.log('The database is up to date.');
} catch (error) {
  console.error(`The database could not be migrated: ${reasonOf(error)}`);
  process.exitCode = 1;
}
