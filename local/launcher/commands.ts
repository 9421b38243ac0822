import { resolve } from 'node:path';
import { startSharedServices } from '../shared-services';
import { backUp, restore } from './backup';
import { findBackupOffer, loadSecrets, lockDataFolder } from './data-folder';
import { protectExistingData } from './existing-data';
import type { Lifetime } from './lifetime';
import type { Options } from './options';
import { reasonOf, StartError } from './start-error';

/** What the launcher does in place of serving the site. */
export async function runCommand(options: Options, lifetime: Lifetime) {
  const { command, file, dataDir, port } = options;
  const offer = command === 'backup' ? await findBackupOffer(dataDir) : undefined;
  if (!offer) {
    lifetime.keep(await lockDataFolder(dataDir));
  }

  if (command === 'services') {
    await protectExistingData(options, {});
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
    const backup = backUp(dataDir, path, offer, lifetime.signal);
    // Ctrl-C waits for it to remove its draft.
    lifetime.keep({ close: () => backup });
    await backup;
    console.log(`The backup is in ${path}. It holds the site's secrets, so keep it private.`);
  } else {
    const replaced = await restore(dataDir, path);
    console.log(
      `${path} is restored.${replaced ? ` What was there before is in ${replaced}.` : ''}`,
    );
  }
  await lifetime.end(0);
}
