import { SECOND } from '../../time';
import { pause } from '../http';
import { onPageBack, onPageHidden } from '../page-life';
import { identify, knownOwner, request, usePlayer } from '../player';
import { storage } from '../storage';
import { indexedDatabase } from './database';
import { Device, type Scope } from './device';
import { type Area, NOBODY } from './keys';
import { importReleasedStorage } from './released-storage';

/** On a connection that hangs, a game opens after this long for whoever was here last. */
const IDENTITY_WAIT = 3 * SECOND;

let opening: Promise<Device> | undefined;
let opened: Device | undefined;
let hurry: (() => void) | undefined;

/** This page's device. Without a connection, its owner is whoever was here last. */
export function openDevice(): Promise<Device> {
  opening ??= open();
  return opening;
}

export async function openScope(area: Area): Promise<Scope> {
  return (await openDevice()).scope(area);
}

/** There is something to save, which must not wait until the server has said who this is. */
export function openAtOnce(): void {
  hurry?.();
}

/** Without an await where possible: a page that is closing does not come back from one. */
export function withScope(area: Area, use: (scope: Scope) => void): void {
  if (opened) {
    use(opened.scope(area));
  } else {
    openScope(area).then(use);
  }
}

async function open(): Promise<Device> {
  const device = new Device({
    database: indexedDatabase,
    storage,
    request,
    isHidden: () => document.hidden,
    now: () => Date.now(),
  });
  addEventListener('storage', ({ key, newValue }) => device.hear(key, newValue));
  const isHurried = new Promise<void>((resolve) => {
    hurry = resolve;
  });
  const limits = knownOwner() ? [pause(IDENTITY_WAIT), isHurried] : [];
  const isNamed = Promise.race([identify(), ...limits]);
  await Promise.all([device.store.refresh(), isNamed]);
  importReleasedStorage(device, storage);
  device.setOwner(knownOwner() ?? NOBODY);
  usePlayer.subscribe(({ player }, before) => {
    if (player && player !== before.player) {
      device.setOwner(knownOwner() ?? NOBODY);
      device.flush();
    }
  });

  const { signal } = new AbortController();
  onPageHidden(() => device.flush(), signal);
  onPageBack(() => device.catchUp(), signal);
  device.flush();
  opened = device;
  return device;
}
