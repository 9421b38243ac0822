import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import { writeOnce } from '@/lib/platform/api/write-once';
import { audit } from '@/lib/platform/audit';
import { host } from '@/lib/platform/host';
import { adminRefusals } from '../refusals';
import { type HostState, hostRoutes } from './contract';

export const hostEndpoints = implement(hostRoutes, {
  host: readHost,

  async backUp(caller) {
    const result = await writeOnce(caller, () => backUp(caller));
    return result instanceof Refusal ? result : readHost();
  },
});

async function readHost(): Promise<HostState> {
  const { backups, untrustedProxy } = host();
  return {
    backups: backups ? { last: await backups.last(), failure: backups.failure() } : null,
    untrustedProxy: untrustedProxy?.() ?? null,
  };
}

async function backUp(caller: Caller) {
  const { backups } = host();
  if (!backups) {
    return adminRefusals.no_backups;
  }
  try {
    await backups.make();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return adminRefusals.backup_failed.with({ reason });
  }
  const summary = { en: 'Made a backup', de: 'Sicherung erstellt' };
  return [audit(caller, { action: 'backup.make', summary })];
}
