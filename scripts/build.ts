// The production build. On Vercel it also checks the settings and migrates the database.
import { join } from 'node:path';
import { build } from '../local/launcher/build';
import { reasonOf } from '../local/launcher/start-error';
import { projectRoot } from '../local/project-root.mjs';
import { checkEdgeSizes } from './deploy/edge-sizes';
import { checkSettings, migrateDeployment } from './deploy/vercel';

const isDeployment = Boolean(process.env.VERCEL || process.env.VERCEL_ENV);

try {
  if (isDeployment) {
    checkSettings(process.env);
  }
  await build();
  checkEdgeSizes(join(projectRoot, '.next'));
  // Last, so that a build that fails leaves the database as the running site knows it.
  if (isDeployment) {
    await migrateDeployment(process.env);
    console.log('The database is up to date.');
  }
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
