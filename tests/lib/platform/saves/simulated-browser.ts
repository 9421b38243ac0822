import { UNREACHABLE } from '@/lib/platform/browser/http';
import { Device } from '@/lib/platform/browser/store/device';
import { NOBODY } from '@/lib/platform/browser/store/keys';
import {
  guestsOf,
  lastGuestId,
  readStoredPlayer,
  storePlayer,
} from '@/lib/platform/browser/stored-player';
import { memoryDatabase, memoryStorage } from '../../../support/browser';

/** Requests and answers stand still until the simulation moves them. */
export class Network {
  packets = [];

  constructor(readonly site) {}

  send(browser, method, path, { body, playerId } = {}) {
    if (!browser.isOnline) {
      return Promise.resolve(UNREACHABLE);
    }
    const headers = playerId ? { 'x-player-id': playerId } : {};
    const request = [
      browser.cookie,
      method,
      path,
      body && JSON.parse(JSON.stringify(body)),
      headers,
    ];
    return new Promise((resolve) => this.packets.push({ browser, request, resolve }));
  }

  /** Takes a request to the site, or its answer to the page. */
  async advance(packet) {
    if (!packet.answer) {
      packet.answer = await this.site.send(...packet.request);
      return;
    }
    const { browser, answer, resolve, hasTimedOut } = packet;
    this.packets.splice(this.packets.indexOf(packet), 1);
    if (!hasTimedOut) {
      const { status, body, cookie = browser.cookie } = answer;
      browser.cookie = cookie;
      resolve(status === 200 ? { ok: true, data: body } : { ok: false, status, ...body.error });
    }
  }

  lose(packet) {
    this.timeOut(packet);
    this.packets.splice(this.packets.indexOf(packet), 1);
  }

  /** The page gives up, but the request may still arrive, long after later ones. */
  timeOut(packet) {
    packet.hasTimedOut = true;
    packet.resolve(UNREACHABLE);
  }
}

/** One device. Its IndexedDB and its `storage` events lag, each in order. */
export class Browser {
  tabs = [];
  cookie = '';
  isOnline = true;
  transactions = [];
  events = [];
  database = memoryDatabase();
  localStorage = new Map();
  /** The tabs take turns with requests that set the cookie. */
  hasCookieLock = false;

  constructor(
    readonly network,
    readonly clockErrorMs,
  ) {}

  advanceStorage() {
    this.transactions.shift()?.run();
    const event = this.events.shift();
    for (const tab of event ? this.tabs.filter((each) => each !== event.tab) : []) {
      tab.device.hear(event.key, event.text);
    }
  }
}

const NEVER = () => new Promise(() => undefined);

/** A page, which does with the real store and outbox what the site's pages do. */
export class Tab {
  life = new AbortController();
  isDead = false;

  constructor(readonly browser) {
    browser.tabs.push(this);
    const storage = memoryStorage(browser.localStorage, (key, text) =>
      browser.events.push({ tab: this, key, text }),
    );
    const later = (method) => (batch) =>
      this.isDead
        ? NEVER()
        : new Promise((resolve) => {
            const run = () => resolve(browser.database[method](batch));
            browser.transactions.push({ tab: this, run });
          });
    const ifAlive = (write) => (key, text) => this.isDead || write(key, text);
    this.storage = {
      ...storage,
      setItem: ifAlive(storage.setItem),
      removeItem: ifAlive(storage.removeItem),
    };
    this.device = new Device({
      database: { write: later('write'), readAll: later('readAll') },
      storage: this.storage,
      request: (...request) => this.requestAsPlayer(...request),
      isHidden: () => false,
      now: () => Date.now() + browser.clockErrorMs,
    });
  }

  async open() {
    const [owner] = await Promise.all([
      this.withCookieLock(() => this.arrive()),
      this.device.store.refresh(),
    ]);
    const stored = readStoredPlayer(this.storage);
    this.device.setOwner(owner ?? (stored.id ? stored : NOBODY));
    this.device.flush();
  }

  async signIn(credentials) {
    const owner = await this.withCookieLock(async () => {
      const reply = await this.request('POST', '/api/account/sign-in', { body: credentials });
      return reply.ok ? this.arrive() : undefined;
    });
    if (owner) {
      this.device.setOwner(owner);
      this.device.flush();
    }
  }

  /** Whatever IndexedDB has not finished is lost. Requests that are out may still arrive. */
  crash() {
    const { browser } = this;
    this.isDead = true;
    browser.tabs = browser.tabs.filter((tab) => tab !== this);
    browser.transactions = browser.transactions.filter(({ tab }) => tab !== this);
    browser.hasCookieLock = browser.hasCookieLock !== this && browser.hasCookieLock;
    for (const packet of browser.network.packets.filter(({ tab }) => tab === this)) {
      packet.hasTimedOut = true;
    }
  }

  /** A page that has not been told who it is asks that first. */
  async requestAsPlayer(method, path, options = {}) {
    if (!this.playerId && !this.isDead) {
      const owner = await this.withCookieLock(() => this.arrive());
      if (!owner) {
        return UNREACHABLE;
      }
      this.device.setOwner(owner);
      this.device.flush();
    }
    return this.request(method, path, { ...options, playerId: options.playerId ?? this.playerId });
  }

  async request(...request) {
    if (this.isDead) {
      return NEVER();
    }
    const { network } = this.browser;
    const count = network.packets.length;
    const sending = network.send(this.browser, ...request);
    Object.assign(network.packets[count] ?? {}, { tab: this });
    const reply = await sending;
    return this.isDead ? NEVER() : reply;
  }

  async arrive() {
    const body = { lastGuestId: lastGuestId(this.storage) };
    const reply = await this.request('POST', '/api/guest', { body });
    this.playerId = reply.data?.player.id ?? this.playerId;
    return reply.ok
      ? storePlayer(
          this.storage,
          reply.data.player,
          guestsOf(this.storage, reply.data, body.lastGuestId),
        )
      : undefined;
  }

  /** A tab that does not get the lock is like one whose request fails. */
  async withCookieLock(action) {
    if (this.isDead || this.browser.hasCookieLock) {
      return undefined;
    }
    this.browser.hasCookieLock = this;
    const result = await action();
    this.browser.hasCookieLock = false;
    return result;
  }
}
