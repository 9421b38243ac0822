import type { GameName } from '../game-names';
import type { Change, ChangeAnswer, saveRoutes } from '../saves/contract';
import { isFromLaterVersion, openEnvelope, type Save, type SaveFormat } from '../saves/envelope';
import { reconcile } from '../saves/reconcile';
import type { Reply } from './http';
import type { Scope } from './store/device';
import { COPIES } from './store/keys';
import { copyName, queueName, SAVE_QUEUES } from './store/save-writes';

/** The server's last word on a slot. The revision is null if the server has never had this state. */
interface Copy extends Partial<Pick<ChangeAnswer, 'counted' | 'wasDamaged' | 'loser'>> {
  readonly revision: number | null;
  readonly data: unknown;
}

/** Two runs of one slot that neither grew from the other. One is in play, and one set aside. */
export interface Clash<State> {
  readonly mine: State;
  readonly theirs: State;
  readonly loser: 'mine' | 'theirs';
  readonly loserSlot: string;
}

export type ReadProblem = 'unknown' | 'newer' | 'damaged';

const clientOf = (scope: Scope) => scope.clientFor<typeof saveRoutes>();

/** The revision of each slot in use; undefined without an answer. */
export async function listRevisions(scope: Scope, game: GameName) {
  const reply = await clientOf(scope).get('/api/saves/{game}', { params: { game } });
  return reply.ok ? new Map(reply.data.map(({ slot, revision }) => [slot, revision])) : undefined;
}

/** The slots of which this browser has a copy or a change. */
export function slotsInBrowser(scope: Scope): string[] {
  const queues = [
    ...scope.names(COPIES).map((name) => name.slice(COPIES.length)),
    ...scope.pending().map(({ queue }) => queue),
  ];
  return queues
    .filter((queue) => queue.startsWith(SAVE_QUEUES))
    .map((queue) => queue.slice(SAVE_QUEUES.length));
}

/**
 * Reads a game's saves that have changed, and notes which slots are empty. `choose` is given the
 * slots in use, on the server or here, and names the formats to read.
 */
export async function renewCopies(
  scope: Scope,
  game: GameName,
  choose: (slots: readonly string[]) => readonly SaveFormat<unknown>[],
): Promise<void> {
  const listed = await listRevisions(scope, game);
  if (listed) {
    const formats = choose([...listed.keys(), ...slotsInBrowser(scope)]);
    await Promise.all(
      formats.map((format) => new SaveCopy(format, scope).sync(listed.get(format.slot) ?? 0)),
    );
  }
}

export function forgetSlot(scope: Scope, slot: string): void {
  scope.cancel(queueName(slot));
  scope.delete(copyName(slot));
}

/** What the browser knows of one slot: its copy of the server's save, and the changes since. */
export class SaveCopy<State> {
  /** The server's save is one that this page cannot read. The copy is the last that it could. */
  private unreadable: 'newer' | 'damaged' | undefined;

  constructor(
    private readonly format: SaveFormat<State>,
    readonly scope: Scope,
  ) {}

  get problem(): ReadProblem | undefined {
    const { copy, format } = this;
    const all = [copy?.data, ...this.changes().map(({ body }) => body.data)];
    if (all.some((data) => isFromLaterVersion(format, data))) {
      return 'newer';
    }
    return this.unreadable ?? (copy ? undefined : 'unknown');
  }

  /** What `expected` is made from. While none of it changes, it need not be parsed again. */
  get sources(): unknown[] {
    return [this.copy, ...this.changes().map(({ key }) => key)];
  }

  /** The save as the server will have it once the changes have arrived. */
  expected(): State | undefined {
    const { copy, format } = this;
    let theirs: Save<State> | undefined = openEnvelope(format, copy?.data);
    for (const { id, body } of this.changes()) {
      const counted = copy?.counted?.find((each) => each.id === id);
      const mine = openEnvelope(format, body.data);
      if (mine && body.sequence > (counted?.sequence ?? 0)) {
        const base = body.base ? (counted?.base ?? body.base) : undefined;
        theirs = reconcile(format, base, { mine, theirs }, 'mine').kept;
      }
    }
    return theirs?.state;
  }

  /**
   * Sends the changes, whose answers renew the copy, or else reads the save if it has changed.
   * A caller that has listed all slots gives the `listed` revision, 0 for an empty slot.
   */
  async sync(listed?: number): Promise<void> {
    const { scope, format } = this;
    if (this.changes().length > 0) {
      this.unreadable = (await scope.flush(queueName(format.slot))) ? undefined : this.unreadable;
      return;
    }
    const before = this.copy;
    // The caller's list may be from just before this browser's first upload.
    const isListed = listed !== undefined && (listed > 0 || !before?.revision);
    const revisions = isListed ? undefined : await listRevisions(scope, format.game);
    const revision = isListed ? listed : revisions && (revisions.get(format.slot) ?? 0);
    if (revision === undefined || revision === before?.revision) {
      return;
    }
    const params = { game: format.game, slot: format.slot };
    const reply =
      revision > 0 ? await clientOf(scope).get('/api/saves/{game}/{slot}', { params }) : undefined;
    // A change made meanwhile may or may not be in the answer. Its own answer will tell.
    const isOvertaken = this.copy !== before && (this.copy?.revision ?? 0) >= revision;
    if (reply?.ok === false || isOvertaken || this.changes().length > 0) {
      return;
    }
    const data = reply?.data.data ?? null;
    if (data && !openEnvelope(format, data)) {
      this.unreadable = isFromLaterVersion(format, data) ? 'newer' : 'damaged';
      return;
    }
    this.unreadable = undefined;
    const copy = { revision: reply?.data.revision ?? 0, data, counted: this.copy?.counted };
    scope.set(copyName(format.slot), copy);
  }

  /** What the server last set aside, whichever page sent the change. It is told once. */
  takeNews(): { readonly wasDamaged?: boolean; readonly clash?: Clash<State> } {
    const { copy, format } = this;
    if (!copy?.wasDamaged && !copy?.loser) {
      return {};
    }
    const { wasDamaged, loser, ...rest } = copy;
    this.scope.set(copyName(format.slot), rest);
    const [kept, lost] = [copy.data, loser?.data].map((data) => openEnvelope(format, data)?.state);
    if (!loser || kept === undefined || lost === undefined) {
      return { wasDamaged };
    }
    const sides = loser.isSender
      ? { mine: lost, theirs: kept, loser: 'mine' as const }
      : { mine: kept, theirs: lost, loser: 'theirs' as const };
    return { wasDamaged, clash: { ...sides, loserSlot: loser.slot } };
  }

  /** Puts the run that waits in `slot` into play. */
  async swapIn(slot: string): Promise<Reply<unknown>> {
    const { scope, format } = this;
    await scope.flush(queueName(format.slot));
    const input = { params: { game: format.game, slot }, body: {}, attempts: 3 };
    return clientOf(scope).post('/api/saves/{game}/{slot}/swap', input);
  }

  /** False, with nothing deleted, if the server is unreachable or has a later state. */
  async remove(): Promise<boolean> {
    const { scope, format } = this;
    await scope.flush(queueName(format.slot));
    const revision = this.copy?.revision;
    const params = { game: format.game, slot: format.slot };
    const reply = revision
      ? await clientOf(scope).delete('/api/saves/{game}/{slot}', { params, query: { revision } })
      : undefined;
    if (reply?.ok === false) {
      return false;
    }
    forgetSlot(scope, format.slot);
    return true;
  }

  private get copy(): Copy | undefined {
    return this.scope.get(copyName(this.format.slot)) as Copy | undefined;
  }

  private changes() {
    return this.scope.pending<Change>(queueName(this.format.slot));
  }
}
