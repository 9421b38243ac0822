import type { GameName } from '../game-names';
import type { Method, Reply, RequestOptions } from './http';
import { type Owner, request } from './player';

/** A solo game should not wait long for the server before it starts from the browser's copy. */
const QUICK = { attempts: 1, timeoutMs: 4000 };
/** Characters that surely fit the 64 KiB which browsers let outlive a page. */
const KEEPALIVE_LENGTH = 16_000;

interface RemoteSave {
  readonly revision: number;
  readonly data: unknown;
}

/** The routes under `/api/saves` for one game, and only ever for the saves' owner. */
export class RemoteSaves {
  /** The latest write was refused for the player's quota. */
  isFull = false;

  constructor(
    private readonly game: GameName,
    private readonly owner: () => Owner | undefined,
  ) {}

  /** Null if the slot is empty by now. `revision` is the one that the caller has, or 0. */
  async readIfChanged(slot: string, revision: number) {
    const current = await this.revisionOf(slot);
    if (current === undefined || current === revision) {
      return current === undefined ? 'unreachable' : 'unchanged';
    }
    if (current === 0) {
      return null;
    }
    const reply = await this.request<RemoteSave>('GET', this.path(slot), QUICK);
    return reply.ok ? reply.data : 'unreachable';
  }

  async write(slot: string, revision: number, data: unknown): Promise<Reply<{ revision: number }>> {
    const body = { revision, data };
    const keepalive = JSON.stringify(body).length < KEEPALIVE_LENGTH;
    const options = { body, attempts: 1, keepalive };
    const reply = await this.request<{ revision: number }>('PUT', this.path(slot), options);
    this.isFull = !reply.ok && reply.code === 'storage_full';
    return reply;
  }

  async overwrite(slot: string, data: unknown): Promise<boolean> {
    const revision = await this.revisionOf(slot);
    return revision !== undefined && (await this.write(slot, revision, data)).ok;
  }

  async move(from: string, save: RemoteSave, to: string): Promise<boolean> {
    return (await this.overwrite(to, save.data)) && this.remove(from, save.revision);
  }

  async remove(slot: string, revision: number): Promise<boolean> {
    return (await this.request('DELETE', `${this.path(slot)}?revision=${revision}`)).ok;
  }

  /** The revision of each slot in use; undefined without an answer. */
  async list(): Promise<Map<string, number> | undefined> {
    const reply = await this.request<{ slot: string; revision: number }[]>(
      'GET',
      `/api/saves/${this.game}`,
      QUICK,
    );
    return reply.ok ? new Map(reply.data.map(({ slot, revision }) => [slot, revision])) : undefined;
  }

  /** 0 for an empty slot, undefined without an answer. */
  private async revisionOf(slot: string): Promise<number | undefined> {
    const revisions = await this.list();
    return revisions && (revisions.get(slot) ?? 0);
  }

  private request<T>(method: Method, path: string, options?: RequestOptions): Promise<Reply<T>> {
    const { id: playerId, resetCount } = this.owner() ?? {};
    return request<T>(method, path, { ...options, playerId, resetCount });
  }

  private path(slot: string): string {
    return `/api/saves/${this.game}/${encodeURIComponent(slot)}`;
  }
}
