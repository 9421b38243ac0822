// The first release kept these in `localStorage`. They move into the store, whoever's they are.
import { nanoid } from 'nanoid';
import type { GameName } from '../../game-names';
import { type KeyValueStorage, readJson } from '../storage';
import type { Device } from './device';
import { COPIES, NOBODY } from './keys';
import { changeWrite, copyName } from './save-writes';

/** Gives the promises of its writes, or undefined for a value that cannot be read. */
type Importer = (device: Device, value: unknown, parts: string[]) => Promise<boolean>[] | undefined;

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {});

const importSave: Importer = (device, value, [playerId = '', game = '', slot = '']) => {
  const { revision, isUploaded, resetCount, data } = fieldsOf(value);
  const { writer, savedAt } = fieldsOf(data);
  if (typeof revision !== 'number' || typeof savedAt !== 'number') {
    return undefined;
  }
  const prefix = `${playerId}/${game}/${Number(resetCount) || 0}/`;
  const copy = keep(device, prefix + copyName(slot), {
    revision: isUploaded ? revision : null,
    data,
  });
  if (isUploaded) {
    return [copy];
  }
  // Tabs that import it at the same time must arrive at the same change.
  const id = `released-${String(writer).replace(/\W/g, '-').slice(0, 40)}`;
  const sequence = Math.max(1, Math.floor(savedAt));
  const body = { sequence, base: null, grewFrom: { playerId, revision }, data };
  return [copy, device.outbox.add(prefix, changeWrite({ game: game as GameName, slot }, id, body))];
};

const importEvents: Importer = (device, events, [playerId]) => {
  if (!Array.isArray(events)) {
    return undefined;
  }
  const write = { queue: 'events', id: nanoid(), sequence: 1, method: 'POST' } as const;
  const send = () =>
    device.outbox.add(`${playerId}/site/0/`, { ...write, path: '/api/events', body: { events } });
  return events.length > 0 ? [send()] : [];
};

const importAttempts: Importer = (device, value, [playerId]) => {
  const { format, resetCount, runs } = fieldsOf(value);
  if (format !== 1 || !Array.isArray(runs)) {
    return undefined;
  }
  return runs.map((run, index) => {
    const name = `attempt/${fieldsOf(fieldsOf(run).attempt).attemptId}`;
    // The first in the list was the latest.
    const record = { format, run, playedAt: -index };
    return keep(device, `${playerId}/match3/${Number(resetCount) || 0}/${name}`, record);
  });
};

const importDraft: Importer = (device, draft, [playerId, place]) =>
  draft ? [keep(device, `${playerId}/site/0/match3-draft/${place}`, draft)] : undefined;

const importHistory: Importer = (device, body, [playerId, resetCount]) => {
  const write = { queue: 'history', id: nanoid(), sequence: 1, method: 'PUT' } as const;
  const target = { path: '/api/raycaster/history', answerTo: `${COPIES}history` };
  return Array.isArray(body)
    ? [device.outbox.add(`${playerId}/raycaster/${resetCount}/`, { ...write, ...target, body })]
    : undefined;
};

const IMPORTERS: readonly (readonly [RegExp, Importer])[] = [
  [/^save\.([\w-]+)\.([\w-]+)\.([\w.-]+)$/, importSave],
  [/^events\.([\w-]+)$/, importEvents],
  [/^match3\.runs\.([\w-]+)$/, importAttempts],
  [/^match3\.draft\.([\w-]+)\.(.+)$/, importDraft],
  [/^raycaster\.history\.v1\.([\w-]+)\.(\d+)$/, importHistory],
  [/^formerly\.v1\./, () => []],
];

/** What cannot be read stays where it is. The rest goes once the store has it for good. */
export function importReleasedStorage(device: Device, storage: KeyValueStorage): void {
  for (const name of storage.keysAfter('spielkiste.').filter((key) => !key.includes('.damaged-'))) {
    const key = `spielkiste.${name}`;
    const text = storage.getItem(key);
    for (const [pattern, importer] of IMPORTERS) {
      const parts = pattern.exec(name.replace('.undefined.', `.${NOBODY.id}.`))?.slice(1);
      const writes = parts && importer(device, readJson(key, storage), parts);
      if (writes) {
        Promise.all(writes).then(
          (kept) => kept.every(Boolean) && storage.getItem(key) === text && storage.removeItem(key),
        );
      }
    }
  }
}

async function keep({ store }: Device, key: string, value: unknown): Promise<boolean> {
  return store.get(key) !== undefined || store.set(key, value);
}
