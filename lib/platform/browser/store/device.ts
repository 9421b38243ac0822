import type { RouteTable } from '../../api/route';
import { type Client, clientFor } from '../client';
import type { Method, Reply, RequestOptions } from '../http';
import type { KeyValueStorage } from '../storage';
import { PLAYER_KEY } from '../stored-player';
import type { Database } from './database';
import {
  type Area,
  COPIES,
  DISPLACED,
  NOBODY,
  OUTBOX,
  type Owner,
  parseKey,
  prefixOf,
} from './keys';
import { type Connection, type Entry, Outbox, type Write } from './outbox';
import { RecordStore } from './record-store';

/** The browser, or a simulation of one. */
export interface Host extends Connection {
  readonly database: Database;
  readonly storage: KeyValueStorage;
}

/** One page's access to all that the browser keeps for its players. */
export class Device {
  readonly store: RecordStore;
  readonly outbox: Outbox;
  private owner = NOBODY;
  /** By the id of a former guest: who took over their records. */
  private readonly heirs = new Map<string, Owner>();

  constructor(readonly host: Host) {
    this.store = new RecordStore(host.database, host.storage, host.now);
    this.outbox = new Outbox(this.store, host);
  }

  /** Names the player, who takes over what their former guests left, and loses what was reset. */
  setOwner(owner: Owner): void {
    this.owner = owner;
    for (const id of owner.formerly.filter((each) => this.isFormer(each))) {
      this.heirs.set(id, owner);
    }
    this.heirs.delete(owner.id);
    for (const { key, value } of this.store.list('')) {
      const { playerId, area, resetCount, name } = parseKey(key);
      const ownKey = prefixOf(owner, area) + name;
      if (this.isFormer(playerId)) {
        if (!name.startsWith(COPIES)) {
          this.inherit(ownKey, value, playerId);
        }
        this.store.delete(key);
      } else if (playerId === owner.id && resetCount < parseKey(ownKey).resetCount) {
        this.store.delete(key);
      }
    }
  }

  /** For the `storage` events by which other tabs' writes show. */
  hear(key: string | null, text: string | null): void {
    this.store.hear(key, text);
    if (key === PLAYER_KEY && text && this.owner === NOBODY) {
      this.setOwner({ ...NOBODY, ...JSON.parse(text) });
    }
  }

  /** Whoever has this owner's records by now. */
  heirOf(owner: Owner): Owner {
    const heir = this.heirs.get(owner.id);
    return heir ? this.heirOf(heir) : owner;
  }

  scope(area: Area): Scope {
    return new Scope(this, this.owner, area);
  }

  /** Takes up what other tabs have left, and sends all that waits. */
  async catchUp(): Promise<boolean> {
    await this.store.refresh();
    this.setOwner(this.owner);
    return this.flush();
  }

  flush(): Promise<boolean> {
    return this.outbox.flush(`${this.owner.id}/`);
  }

  private inherit(key: string, value: unknown, guestId: string): void {
    const own = this.store.get(key);
    const { prefix, name } = parseKey(key);
    if (own === undefined) {
      this.store.set(key, value);
    } else if (JSON.stringify(own) !== JSON.stringify(value)) {
      this.store.set(`${prefix}${DISPLACED}${name}/${guestId}`, value);
    }
  }

  private isFormer(playerId: string): boolean {
    const { id, formerly } = this.owner;
    return playerId !== id && formerly.includes(playerId);
  }
}

/**
 * The records and writes of one player in one game. It stays with that player, so a page that
 * lingers after a sign-out hands nothing to the next one.
 */
export class Scope {
  constructor(
    readonly device: Device,
    private owner: Owner,
    private readonly area: Area,
  ) {}

  get(name: string): unknown {
    return this.device.store.get(this.prefix + name);
  }

  /** The names that begin with `folder`, the one last written first. */
  names(folder: string): string[] {
    const records = this.device.store.list(this.prefix + folder);
    return records.sort((a, b) => b.at - a.at).map(({ key }) => parseKey(key).name);
  }

  /** False if the value will not outlive the page. */
  set(name: string, value: unknown): Promise<boolean> {
    return this.device.store.set(this.prefix + name, value);
  }

  delete(name: string): void {
    this.device.store.delete(this.prefix + name);
  }

  enqueue(write: Write): void {
    this.device.outbox.add(this.prefix, write);
  }

  /** Without a queue, those of all. The caller knows what bodies it has put there. */
  pending<Body extends object>(queue?: string): Entry<Body>[] {
    const keyPrefix = this.prefix + OUTBOX + (queue ? `${queue}/` : '');
    return this.device.outbox.pending(keyPrefix) as Entry<Body>[];
  }

  flush(queue: string): Promise<boolean> {
    return this.device.outbox.flush(`${this.prefix}${OUTBOX}${queue}/`);
  }

  /** Gives up the writes that wait in the queue. */
  cancel(queue: string): void {
    for (const name of this.names(`${OUTBOX}${queue}/`)) {
      this.delete(name);
    }
  }

  onReply<Answer>(
    queue: string,
    listener: (reply: Reply<Answer>, entry: Entry) => void,
    signal: AbortSignal,
  ): void {
    this.device.outbox.subscribe((entry, reply) => {
      if (entry.queue === queue && entry.key.startsWith(this.prefix)) {
        listener(reply as Reply<Answer>, entry);
      }
    }, signal);
  }

  /** For requests of the moment. They are refused if the cookie is by now another player's. */
  clientFor<Routes extends RouteTable>(): Client<Routes> {
    return clientFor<Routes>(<Answer>(method: Method, path: string, options?: RequestOptions) => {
      const { playerId, resetCount } = parseKey(this.prefix);
      const terms = playerId === NOBODY.id ? {} : { playerId, resetCount };
      const reply = this.device.host.request(method, path, { attempts: 1, ...options, ...terms });
      return reply as Promise<Reply<Answer>>;
    });
  }

  private get prefix(): string {
    this.owner = this.device.heirOf(this.owner);
    return prefixOf(this.owner, this.area);
  }
}
