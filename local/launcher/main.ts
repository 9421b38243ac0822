import { randomUUID } from 'node:crypto';
import nextEnv from '@next/env';
import { loadApiBundle, runsBundled } from '../bundles.mjs';
import { isPackaged, projectRoot } from '../project-root.mjs';
import { addressesFor } from './addresses';
import { provideAdminAccess } from './admin-password';
import { ensureBuild } from './build';
import { startCron } from './cron';
import { loadSecrets, lockDataFolder } from './data-folder';
import { protectExistingData } from './existing-data';
import { takePort } from './front-door';
import { reportAbsences } from './last-seen';
import { Lifetime } from './lifetime';
import { type Options, parseOptions, USAGE } from './options';
import { provideDatabase, provideKv, provideRealtime } from './services';
import { startSite } from './site';
import { StartError } from './start-error';
import { pipeUpgrades } from './upgrade-pipe';

const lifetime = new Lifetime();

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) {
    console.log(USAGE);
  } else if (options.command) {
    await (await import('./commands')).runCommand(options, lifetime);
  } else {
    await launch(options);
  }
} catch (error) {
  if (!lifetime.signal.aborted) {
    console.error(error instanceof StartError ? error.message : error);
  }
  await lifetime.end(1);
}

async function launch(options: Options): Promise<void> {
  const { host, port, dataDir, dev, resetsAdminPassword } = options;
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  nextEnv.loadEnvConfig(isPackaged ? process.cwd() : projectRoot, dev);

  const door = await takePort(host, port, options.trustedProxies);
  lifetime.keep(await lockDataFolder(dataDir));
  await protectExistingData(options, process.env);
  const secrets = loadSecrets(dataDir);
  const admin = provideAdminAccess(dataDir, resetsAdminPassword);

  const kv = await provideKv(process.env, secrets);
  lifetime.keep(kv.local);
  const realtime = await provideRealtime(process.env, secrets);
  lifetime.keep(realtime.local);
  console.error('Opening and migrating the database …');
  const database = await provideDatabase(process.env, secrets, dataDir);
  lifetime.keep(database.local);
  lifetime.keep(database.backups);

  // The bundled launcher runs only if the build is current.
  if (!dev && !runsBundled()) {
    await ensureBuild(lifetime.signal);
  }

  const addresses = addressesFor(host, door.port);
  const settings = {
    ...database.settings,
    ...kv.settings,
    ...realtime.settings,
    ...admin.settings,
    AUTH_SECRET: process.env.AUTH_SECRET?.trim() || secrets.auth,
    CRON_SECRET: process.env.CRON_SECRET?.trim() || randomUUID(),
    SPIELKISTE_LAN_ORIGIN: addresses.lan ?? '',
  };
  Object.assign(process.env, settings);

  const api = dev ? await import('../api/entry') : await loadApiBundle();
  for (const service of [database, kv, realtime]) {
    service.connect?.(api);
  }
  api.setHost({ backups: database.backups, untrustedProxy: door.untrustedProxy });

  const sharedRelay = process.env.SPIELKISTE_RELAY_ENDPOINT;
  const relay = realtime.local ?? (sharedRelay ? pipeUpgrades(sharedRelay) : undefined);
  const site = lifetime.keep(await startSite({ dev, port: door.port, api, relay }));
  lifetime.keep(await reportAbsences(dataDir, api));
  door.open(site);
  lifetime.keep(startCron(addresses.local, settings.CRON_SECRET));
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
