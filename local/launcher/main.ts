import nextEnv from '@next/env';
import { projectRoot } from '../project-root.mjs';
import { addressesFor } from './addresses';
import { provideAdminAccess } from './admin-password';
import { ensureBuild } from './build';
import { loadSecrets, lockDataFolder } from './data-folder';
import { takePort } from './front-door';
import { Lifetime } from './lifetime';
import { type Options, parseOptions, USAGE } from './options';
import { provideDatabase, provideKv, provideRealtime } from './services';
import { startSite } from './site';
import { StartError } from './start-error';

const lifetime = new Lifetime();

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) {
    console.log(USAGE);
  } else {
    await launch(options);
  }
} catch (error) {
  if (!lifetime.signal.aborted) {
    console.error(error instanceof StartError ? error.message : error);
  }
  await lifetime.end(1);
}

async function launch({ host, port, dataDir, dev, resetsAdminPassword }: Options): Promise<void> {
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  nextEnv.loadEnvConfig(projectRoot, dev);

  const door = await takePort(host, port);
  lifetime.keep(await lockDataFolder(dataDir));
  const secrets = loadSecrets(dataDir);
  const admin = provideAdminAccess(dataDir, resetsAdminPassword);

  const kv = await provideKv(process.env, secrets);
  lifetime.keep(kv.local);
  const realtime = await provideRealtime(process.env, secrets);
  lifetime.keep(realtime.local);
  console.error('Opening and migrating the database …');
  const database = await provideDatabase(process.env, secrets, dataDir);
  lifetime.keep(database.local);

  if (!dev) {
    await ensureBuild(lifetime.signal);
  }

  const addresses = addressesFor(host, door.port);
  const settings = {
    ...database.settings,
    ...kv.settings,
    ...realtime.settings,
    ...admin.settings,
    AUTH_SECRET: process.env.AUTH_SECRET?.trim() || secrets.auth,
    SPIELKISTE_LAN_ORIGIN: addresses.lan ?? '',
    SPIELKISTE_STARTED_AT: String(Date.now()),
  };
  Object.assign(process.env, settings);
  // Next resets the environment to its first state whenever it reloads the .env files.
  nextEnv.updateInitialEnv(settings);

  door.open(lifetime.keep(await startSite(dev, door.port, realtime.local)));
  // Kept last, so that it closes first and no request meets a stopped service.
  lifetime.keep(door);

  admin.keep();
  console.log(`
  Spielkiste is running at ${addresses.local}
  ${addresses.lan ? `On your network: ${addresses.lan}` : 'To let others on your network play, start with --host 0.0.0.0.'}

  Database:  ${database.description}
  KV:        ${kv.description}
  Real time: ${realtime.description}
  Dashboard: ${addresses.local}/admin, as "admin" ${admin.description}

  Ctrl-C stops it.
`);
}
