import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { envelopeOf, type SaveFormat } from '../saves/envelope';
import { type Base, baseOf, runFingerprint } from '../saves/reconcile';
import { SECOND } from '../time';
import { type Failure, isOutage, pause, type Reply } from './http';
import { onPageBack, onPageHidden } from './page-life';
import { type Clash, type ReadProblem, SaveCopy } from './save-copy';
import type { Scope } from './store/device';
import { openAtOnce, openScope } from './store/page';
import { changeWrite, queueName } from './store/save-writes';

/** A game waits this long for the server. An answer that comes later is merged in. */
export const LOAD_WAIT = 3 * SECOND;

export interface SaveStatus {
  /**
   * `here`: only this browser has the latest state. `full`: the same, because of the player's quota.
   * `nowhere`: closing the page would lose it.
   */
  readonly unsaved: 'here' | 'full' | 'nowhere' | null;
  /** Why the state may not be all that the player has: the save was not read, or is too new. */
  readonly unread: 'unknown' | 'newer' | null;
  /** A save that could not be played on was put where it is not overwritten. */
  readonly setAside: 'damaged' | 'clash' | null;
  /** Asks the server again. */
  retry(): Promise<void>;
}

/** A page that can take up what was played elsewhere while it is open. */
export interface Follower<State> {
  /** The moment to `save` what the page has not saved yet. */
  beforeMerge?(): void;
  onMerge(state: State, isOtherRun: boolean): void;
}

/** One page's hold on one save. What it saves goes to the outbox as a change to what it had read. */
export class SaveSlot<State> {
  readonly status = createStore<SaveStatus>(() => ({
    unsaved: null,
    unread: null,
    setAside: null,
    retry: () => this.sync(),
  }));
  /** The latest clash, for a game that asks the player which run stays. */
  readonly clash = createStore<Clash<State> | null>(() => null);
  /** What the page last read or saved. */
  state: State | undefined;
  follower: Follower<State> | undefined;

  private readonly opened: Promise<SaveCopy<State>>;
  private copy: SaveCopy<State> | undefined;
  /** Grows with each `save`, until the page takes up another state. */
  private change: { readonly id: string; readonly base: Base; sequence: number } | undefined;
  /** The copy's `sources` when the slot was opened. */
  private openedFrom: unknown[] | undefined;
  private pageId = nanoid();
  private isLoaded = false;
  private saveCount = 0;

  /** Works until `signal` aborts, and then sends what is left. */
  constructor(
    private readonly format: SaveFormat<State>,
    private readonly signal: AbortSignal,
    scope: Promise<Scope> = openScope(format.game),
  ) {
    this.opened = scope.then((opened) => this.open(opened));
    onPageHidden(() => this.flush(), signal);
    signal.addEventListener('abort', () => this.flush());
  }

  /**
   * The latest state from browser and server. Undefined is an empty slot only if `status` has
   * nothing `unread`. A game that cannot start without knowing may wait longer.
   */
  async load(waitMs = LOAD_WAIT): Promise<State | undefined> {
    const copy = await this.opened;
    await Promise.race([this.sync(), pause(waitMs)]);
    this.isLoaded = true;
    this.report(copy.problem);
    onPageBack(() => this.follower && this.sync(), this.signal);
    return this.state;
  }

  /** Exchanges news with the server. `listed` is the slot's revision, if the caller knows it. */
  async sync(listed?: number): Promise<void> {
    const copy = await this.opened;
    await copy.sync(listed);
    this.takeUp(copy);
  }

  /** Goes by the browser's copy alone. */
  async ready(): Promise<void> {
    await this.opened;
  }

  save(state: State): void {
    this.change ??= { id: nanoid(), base: baseOf(this.format, this.parsed()), sequence: 0 };
    this.state = state;
    this.saveCount++;
    openAtOnce();
    this.enqueue();
  }

  /** Sends now what is waiting. */
  flush(): void {
    this.copy?.scope.flush(queueName(this.format.slot));
  }

  /** Settles the clash. The other side stays set aside. Gives the failure if the server is needed and away. */
  async choose(side: 'mine' | 'theirs'): Promise<Failure | undefined> {
    const clash = this.clash.getState();
    const reply = clash?.loser === side ? await this.copy?.swapIn(clash.loserSlot) : undefined;
    if (reply?.ok === false && isOutage(reply)) {
      return reply;
    }
    if (reply) {
      await this.sync();
    }
    this.status.setState({ setAside: null });
    this.clash.setState(null, true);
  }

  /** False, with nothing deleted, if the server is unreachable or has a later state. */
  async remove(): Promise<boolean> {
    const isRemoved = await (await this.opened).remove();
    if (isRemoved) {
      this.state = undefined;
      this.change = undefined;
      this.status.setState({ unsaved: null });
    }
    return isRemoved;
  }

  private open(scope: Scope): SaveCopy<State> {
    const copy = new SaveCopy(this.format, scope);
    this.copy = copy;
    const listener = (reply: Reply<unknown>) => this.hear(reply, copy);
    scope.onReply(queueName(this.format.slot), listener, this.signal);
    if (this.saveCount > 0) {
      this.enqueue();
      this.flush();
    } else {
      this.state = copy.expected();
      this.openedFrom = copy.sources;
    }
    return copy;
  }

  private enqueue(): void {
    const { change, copy, format, state } = this;
    const writer = `page-${this.pageId}.${this.saveCount}`;
    if (change && copy && state !== undefined) {
      const data = envelopeOf(format, { savedAt: copy.scope.device.host.now(), writer, state });
      const body = { sequence: ++change.sequence, base: change.base, data };
      copy.scope.enqueue(changeWrite(format, change.id, body));
    }
  }

  private hear(reply: Reply<unknown>, copy: SaveCopy<State>): void {
    if (reply.ok) {
      this.status.setState({ unsaved: null });
      this.takeUp(copy);
    } else if (reply.code === 'newer_save') {
      this.status.setState({ unread: 'newer' });
    } else {
      const reason = ['storage_full', 'too_many_slots'].includes(reply.code) ? 'full' : 'here';
      this.status.setState({ unsaved: copy.scope.device.store.isDurable ? reason : 'nowhere' });
    }
  }

  private takeUp(copy: SaveCopy<State>): void {
    if (this.signal.aborted) {
      return;
    }
    const { wasDamaged, clash } = copy.takeNews();
    if (wasDamaged || clash) {
      this.status.setState({ setAside: clash ? 'clash' : 'damaged' });
    }
    // While a game loads, a slow answer is no reason to warn yet.
    if (this.isLoaded || copy.problem !== 'unknown') {
      this.report(copy.problem);
    }
    this.follow(copy);
    if (clash) {
      this.clash.setState(clash, true);
    }
  }

  /** Makes the expected save the page's state, where the page can take it. */
  private follow(copy: SaveCopy<State>): void {
    const canFollow = this.follower || !(this.isLoaded || this.saveCount > 0);
    const isSame = (state: unknown) => JSON.stringify(state) === JSON.stringify(this.parsed());
    const isUntouched = this.saveCount === 0 && shallow(this.openedFrom, copy.sources);
    if (
      !canFollow ||
      isUntouched ||
      copy.problem === 'newer' ||
      isSame(this.parse(copy.expected()))
    ) {
      return;
    }
    this.follower?.beforeMerge?.();
    const [before, state] = [this.parsed(), copy.expected()];
    const runOf = (each: State | undefined) => each && runFingerprint(this.format, each);
    const isOtherRun = runOf(state) !== runOf(before);
    this.state = state;
    this.change = undefined;
    this.openedFrom = undefined;
    // The run that this page gave up may be set aside under its name, and must stay there.
    this.pageId = isOtherRun ? nanoid() : this.pageId;
    if (state !== undefined) {
      this.follower?.onMerge(state, isOtherRun);
    }
  }

  private report(problem: ReadProblem | undefined): void {
    const { unread, setAside } = this.status.getState();
    this.status.setState({
      // Only a reload helps against a newer save.
      unread: unread === 'newer' ? unread : (problem !== 'damaged' && problem) || null,
      setAside: problem === 'damaged' ? problem : setAside,
    });
  }

  private parsed(): State | undefined {
    return this.parse(this.state);
  }

  /** Puts the keys in the order that the server has them in. */
  private parse(state: State | undefined): State | undefined {
    return state && this.format.parse(state, this.format.version);
  }
}
