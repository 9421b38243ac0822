import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import { type Envelope, openEnvelope, type SaveFormat } from '../saves/envelope';
import { SECOND } from '../time';
import { browserCopyPrefix } from './browser-copy';
import { copySchema } from './copy-schema';
import { onPageBack, onPageHidden } from './page-life';
import { type Owner, ownerOfCopies } from './player';
import { RemoteSaves } from './remote-saves';
import { readJson, storage } from './storage';
import { trackUpload } from './uploads';

/** Changes are gathered this long, so that a run of moves costs one request. */
const UPLOAD_DELAY = 10 * SECOND;

interface Copy<State> {
  readonly envelope: Envelope;
  readonly state: State;
}

export interface SaveStatus {
  /**
   * `here`: only this browser has the latest state. `full`: the same, because of the player's quota.
   * `nowhere`: closing the page would lose it.
   */
  readonly unsaved: 'here' | 'full' | 'nowhere' | null;
  /** A save that could not be played on was put where it is not overwritten. */
  readonly setAside: 'damaged' | 'clash' | null;
}

/** Two states of one slot that neither grew from the other. */
export interface Clash<State> {
  readonly mine: State;
  readonly theirs: State;
}

/** One save, written to the browser at once and to the server soon after. */
export class SaveSlot<State> {
  readonly status = createStore<SaveStatus>(() => ({ unsaved: null, setAside: null }));
  /** Only where the player settles clashes. Nothing is uploaded until `choose` is called. */
  readonly clash = createStore<Clash<State> | null>(() => null);

  /**
   * Called when this page plays on over a save from elsewhere, so that the game can `save` what was
   * gained there. `shared` is the state that both grew from, if there was one. Gives true if nothing
   * is left to set aside.
   */
  onOverrule: ((theirs: State, shared: State | undefined) => boolean) | undefined;
  /** After `load`: neither browser nor server could say whether there is a save. */
  isUnknown = false;

  private readonly remote: RemoteSaves;
  private readonly opened: Promise<void>;
  private owner: Owner | undefined;
  private copy: Copy<State> | undefined;
  private revision = 0;
  /** The server's state at that revision, where this page has seen it. */
  private shared: State | undefined;
  private isUploaded = true;
  private isInBrowser = true;
  private isRetired = false;
  private timer: number | undefined;
  private uploading: Promise<void> | undefined;
  private readonly writer = nanoid();
  /** The browser's copy as this page found it. */
  private inherited: Envelope | undefined;
  /** The server's side of an open clash. */
  private rival: { readonly copy: Copy<State>; readonly revision: number } | undefined;

  /** Works until `signal` aborts, and then uploads what is left. */
  constructor(
    private readonly format: SaveFormat<State>,
    private readonly signal: AbortSignal,
    private readonly clashesSettledBy: 'slot' | 'player' = 'slot',
  ) {
    this.remote = new RemoteSaves(format.game, () => this.owner);
    this.opened = this.openBrowserCopy();
    const flush = () => this.flush();
    onPageHidden(flush, signal);
    onPageBack(flush, signal);
    signal.addEventListener('abort', flush);
  }

  /** The latest state that this page knows of. */
  get state(): State | undefined {
    return this.copy?.state;
  }

  /**
   * The latest state from browser or server; the browser's alone if the server is unreachable.
   * A game that cannot start without knowing gives the server several `tries`.
   */
  async load(tries = 1): Promise<State | undefined> {
    await this.opened;
    this.isUnknown = !(await this.catchUp('newer wins')) && !this.copy;
    if (this.isUnknown && tries > 1) {
      return this.load(tries - 1);
    }
    this.flush();
    return this.copy?.state;
  }

  /**
   * Like `load`, for a caller that has listed all slots at once. The server is asked only if the
   * listed revision (0 for none, undefined without a list) is news.
   */
  async loadListed(revision: number | undefined): Promise<void> {
    await this.opened;
    if (revision !== undefined && revision !== this.revision) {
      await this.catchUp('newer wins');
    }
    this.flush();
  }

  /** Settles the open clash. The other side is given up. */
  choose(side: keyof Clash<State>): void {
    if (this.rival) {
      this.revision = this.rival.revision;
      this.isUploaded = side === 'theirs';
      this.copy = side === 'theirs' ? this.rival.copy : this.copy;
      this.rival = undefined;
      this.writeBrowserCopy();
      this.clash.setState(null, true);
      this.flush();
    }
  }

  /** False, with nothing deleted, if the server is unreachable or has a later state. */
  async remove(): Promise<boolean> {
    await (this.uploading ?? this.opened);
    if (this.revision > 0 && !(await this.remote.remove(this.format.slot, this.revision))) {
      return false;
    }
    this.copy = undefined;
    this.revision = 0;
    this.isUploaded = true;
    this.writeBrowserCopy();
    this.status.setState({ unsaved: null });
    return true;
  }

  save(state: State): void {
    const envelope = {
      format: this.format.version,
      savedAt: Date.now(),
      writer: this.writer,
      state,
    };
    this.copy = { envelope, state };
    this.isUploaded = false;
    this.writeBrowserCopy();
    this.timer ??= window.setTimeout(() => this.flush(), UPLOAD_DELAY);
  }

  /** Uploads now what is waiting. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isUploaded && !this.isRetired) {
      this.uploading = (this.uploading ?? this.opened).then(() => this.upload());
      trackUpload(this.uploading);
    }
  }

  /** Leaves the slot to another tab, after one last upload that never replaces a later save. */
  retire(): void {
    this.flush();
    this.isRetired = true;
  }

  private get key(): string {
    return browserCopyPrefix(this.owner?.id, this.format.game) + this.format.slot;
  }

  private async openBrowserCopy(): Promise<void> {
    this.owner = await ownerOfCopies(this.format.game);
    const text = this.owner && storage.getItem(this.key);
    const stored = copySchema.safeParse(readJson(this.key)).data;
    const copy = stored && openEnvelope(this.format, stored.data);

    if (text && !copy) {
      storage.setItem(`${this.key}.damaged-${Date.now()}`, text);
      this.status.setState({ setAside: 'damaged' });
    }
    if (copy && stored.resetCount === this.owner?.resetCount) {
      this.revision = stored.revision;
      this.inherited = copy.envelope;
      this.shared = stored.isUploaded ? copy.state : undefined;
      // A game that was started meanwhile takes the stored one's place.
      if (!this.copy) {
        this.copy = copy;
        this.isUploaded = stored.isUploaded;
      }
    }
    this.writeBrowserCopy();
  }

  private writeBrowserCopy(): void {
    const { owner, revision, isUploaded, copy } = this;
    const stored = { revision, isUploaded, resetCount: owner?.resetCount, data: copy?.envelope };
    if (owner && !this.isRetired) {
      this.isInBrowser = copy
        ? storage.setItem(this.key, JSON.stringify(stored))
        : storage.removeItem(this.key);
    }
  }

  private async upload(): Promise<void> {
    let { copy } = this;
    if (this.isUploaded || !copy || this.rival) {
      return;
    }
    const put = ({ envelope }: Copy<State>) =>
      this.remote.write(this.format.slot, this.revision, envelope);
    let reply = await put(copy);
    if (this.isRetired) {
      return;
    }
    if (!reply.ok && reply.code === 'stale_revision' && (await this.catchUp('mine wins'))) {
      copy = this.copy ?? copy;
      reply = await put(copy);
    }

    if (reply.ok) {
      this.revision = reply.data.revision;
      this.shared = copy.state;
      this.isUploaded = this.copy === copy;
      this.writeBrowserCopy();
      this.status.setState({ unsaved: null });
      return;
    }
    if (this.rival) {
      this.status.setState({ unsaved: null });
      return;
    }
    const reason = this.remote.isFull ? 'full' : 'here';
    this.status.setState({ unsaved: this.owner && this.isInBrowser ? reason : 'nowhere' });
    if (!this.signal.aborted && !document.hidden) {
      this.timer ??= window.setTimeout(() => this.flush(), UPLOAD_DELAY);
    }
  }

  /** Whether a save on the server is an earlier state of ours, whose upload lost its answer. */
  private grewFrom({ writer, savedAt }: Envelope): boolean {
    const { inherited } = this;
    return writer === this.writer || (writer === inherited?.writer && savedAt <= inherited.savedAt);
  }

  private takeIn(theirs: State): boolean {
    // Where the shared state is no longer known, no gain counts twice.
    const shared = this.shared ?? (this.revision > 0 ? theirs : undefined);
    this.shared = theirs;
    return this.onOverrule?.(theirs, shared) ?? false;
  }

  /** Takes up the server's revision without losing either side. False if that was not possible. */
  private async catchUp(inClash: 'newer wins' | 'mine wins'): Promise<boolean> {
    const { slot } = this.format;
    const found = await this.remote.readIfChanged(slot, this.revision);
    if (found === 'unreachable' || found === 'unchanged') {
      return found === 'unchanged';
    }

    const mine = this.isUploaded ? undefined : this.copy;
    const theirs = found ? openEnvelope(this.format, found.data) : undefined;
    let revision = found?.revision ?? 0;
    let winner = mine ?? theirs;

    if (found && !theirs) {
      if (!(await this.remote.move(slot, found, `${slot}.damaged-${revision}`))) {
        return false;
      }
      this.status.setState({ setAside: 'damaged' });
      revision = 0;
      winner = this.copy;
    } else if (
      mine &&
      theirs &&
      !this.grewFrom(theirs.envelope) &&
      !(inClash === 'mine wins' && this.takeIn(theirs.state))
    ) {
      if (this.clashesSettledBy === 'player') {
        this.rival = { copy: theirs, revision };
        this.clash.setState({ mine: mine.state, theirs: theirs.state }, true);
        return false;
      }
      const keepsMine = inClash === 'mine wins' || mine.envelope.savedAt >= theirs.envelope.savedAt;
      if (!(await this.remote.overwrite(`${slot}.clash`, (keepsMine ? theirs : mine).envelope))) {
        return false;
      }
      this.status.setState({ setAside: 'clash' });
      winner = keepsMine ? mine : theirs;
    }

    this.revision = revision;
    this.shared = theirs?.state;
    // In the middle of play, `copy` may have moved on while we waited.
    if (inClash === 'newer wins') {
      this.copy = winner;
      this.isUploaded = !winner || winner === theirs;
    }
    this.writeBrowserCopy();
    return true;
  }
}
