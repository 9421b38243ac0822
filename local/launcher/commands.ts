import { resolve } from 'node:path';
import { startSharedServices } from '../shared-services';
import { backUp, restore } from './backup';
import { loadSecrets, lockDataFolder } from './data-folder';
import type { Lifetime } from './lifetime';
import type { Options } from './options';
import { reasonOf, StartError } from './start-error';

/** What the launcher does in place of serving the site. */
export async function runCommand({ command, file, dataDir, port }: Options, lifetime: Lifetime) {
  lifetime.keep(await lockDataFolder(dataDir));

  if (command === 'services') {
    const ports = { kv: port, relay: port && port + 1 };
    const services = await startSharedServices(loadSecrets(dataDir), ports).catch(
      (error: unknown) => {
        throw new StartError(`KV and the relay could not start: ${reasonOf(error)}`);
      },
    );
    lifetime.keep(services);
    console.error(
      'KV and the relay are running. Start each server with these, and one DATABASE_URL:\n',
    );
    console.log(
      Object.entries(services.settings)
        .map((pair) => pair.join('='))
        .join('\n'),
    );
    return;
  }

  const path = resolve(
    file ?? `spielkiste-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}.tar.gz`,
  );
  if (command === 'backup') {
    await backUp(dataDir, path);
    console.log(`The backup is in ${path}. It holds the site's secrets, so keep it private.`);
  } else {
    const replaced = await restore(dataDir, path);
    console.log(
      `${path} is restored.${replaced ? ` What was there before is in ${replaced}.` : ''}`,
    );
  }
  await lifetime.end(0);
}
