import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import { pause } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { type Clash, listRevisions, slotsInBrowser } from '@/lib/platform/browser/save-copy';
import {
  type Follower,
  LOAD_WAIT,
  SaveSlot,
  type SaveStatus,
} from '@/lib/platform/browser/save-slot';
import { openScope } from '@/lib/platform/browser/store/page';
import { copyName } from '@/lib/platform/browser/store/save-writes';
import { foldName, MAX_NAME_LENGTH } from '@/lib/platform/typed-text';
import { CURRENT_SLOT, OWN_SLOTS, type SavedGame, saveFormat } from '../../save-format';

export const QUICK_SLOT = 'quick';
export const MAX_NAMED_SAVES = 30;

export type SlotKind = 'current' | 'quick' | 'auto' | 'named';

export interface StoredGame extends SavedGame {
  readonly slot: string;
}

interface SaveStoreState {
  /** The latest first. */
  readonly saves: readonly StoredGame[];
  readonly clash: (Clash<SavedGame> & { readonly slot: string }) | undefined;
}

export function autoSlot(level: number): string {
  return `auto.${level + 1}`;
}

export function kindOf(slot: string): SlotKind {
  return slot.split('.')[0] as SlotKind;
}

/** All of the player's saves, in this browser and on the server. */
export class SaveStore {
  readonly store = createStore<SaveStoreState>(() => ({ saves: [], clash: undefined }));
  /** That of the slot which is worst off. */
  readonly status = createStore<SaveStatus>(() => ({
    unsaved: null,
    unread: null,
    setAside: null,
    retry: () => this.sync(),
  }));

  private readonly slots = new Map<string, SaveSlot<SavedGame>>();
  private readonly scope = openScope('raycaster');
  /** Neither the server nor an earlier visit has said which saves there are. */
  private isUnknown = false;

  /** `follower` hears of changes to the current game. */
  constructor(
    private readonly signal: AbortSignal,
    private readonly follower: Follower<SavedGame>,
  ) {}

  /** Without a connection, the browser's copies do. */
  async load(): Promise<void> {
    const scope = await this.scope;
    const names = [CURRENT_SLOT, ...slotsInBrowser(scope)];
    await Promise.all(names.map((name) => this.slot(name).ready()));
    await Promise.race([this.sync(), pause(LOAD_WAIT)]);
    this.isUnknown = !scope.get(copyName(CURRENT_SLOT));
    this.publish();
    onPageBack(() => this.sync(), this.signal);
  }

  /** Takes up what other devices have saved. */
  async sync(): Promise<void> {
    const scope = await this.scope;
    const listed = await listRevisions(scope, 'raycaster');
    if (listed) {
      const names = new Set([...this.slots.keys(), ...slotsInBrowser(scope), ...listed.keys()]);
      const own = [...names].filter((name) => OWN_SLOTS.test(name));
      await Promise.all(own.map((name) => this.slot(name).sync(listed.get(name) ?? 0)));
      this.isUnknown = own.some((name) => !scope.get(copyName(name)));
      this.publish();
    }
  }

  get(slot: string): SavedGame | undefined {
    return this.slots.get(slot)?.state;
  }

  put(slot: string, save: SavedGame, upload: 'now' | 'soon' = 'now'): void {
    this.slot(slot).save(save);
    if (upload === 'now') {
      this.slot(slot).flush();
    }
    this.publish();
  }

  /** Whatever its letter case. */
  findNamed(name: string): StoredGame | undefined {
    return this.named().find((save) => foldName(save.name) === foldName(name));
  }

  /** Replaces the save of the same name. False if there is none, and no room for another. */
  putNamed(save: SavedGame): boolean {
    const existing = this.findNamed(save.name);
    const hasRoom = existing !== undefined || this.named().length < MAX_NAMED_SAVES;
    if (hasRoom) {
      this.put(existing?.slot ?? `named.${nanoid(10)}`, save);
    }
    return hasRoom;
  }

  /**
   * Adds a file's or an old save's game to the named ones, unless one of them holds that very moment.
   * Undefined if there is no room.
   */
  adopt(read: SavedGame, fallbackName: string): SavedGame | undefined {
    const momentOf = ({ savedAt, state: { level, difficulty, steps, player } }: SavedGame) =>
      [savedAt, level, difficulty, steps, player.score, player.health].join();
    const known = this.named().find((other) => momentOf(other) === momentOf(read));
    const name = this.freeName(read.name || fallbackName);
    const save = { ...read, name, runId: nanoid(10), isImported: true };
    return known ?? (this.putNamed(save) ? save : undefined);
  }

  /** The name, numbered if it is taken. */
  freeName(wish: string): string {
    let name = wish;
    for (let number = 2; this.findNamed(name); number++) {
      name = `${[...wish]
        .slice(0, MAX_NAME_LENGTH - 3)
        .join('')
        .trim()} ${number}`;
    }
    return name;
  }

  async remove(slot: string): Promise<boolean> {
    const isRemoved = await this.slot(slot).remove();
    this.publish();
    await this.sync();
    return isRemoved;
  }

  choose(slot: string, side: 'mine' | 'theirs') {
    return this.slot(slot).choose(side);
  }

  private named(): StoredGame[] {
    return this.store.getState().saves.filter(({ slot }) => kindOf(slot) === 'named');
  }

  private slot(name: string): SaveSlot<SavedGame> {
    let slot = this.slots.get(name);
    if (!slot) {
      slot = new SaveSlot(saveFormat(name), this.signal, this.scope);
      const follower = name === CURRENT_SLOT ? this.follower : undefined;
      slot.follower = {
        beforeMerge: follower?.beforeMerge,
        onMerge: (save, isOtherRun) => {
          this.publish();
          follower?.onMerge(save, isOtherRun);
        },
      };
      slot.status.subscribe(() => this.publish());
      slot.clash.subscribe(() => this.publish());
      this.slots.set(name, slot);
    }
    return slot;
  }

  private publish(): void {
    const slots = [...this.slots];
    const statuses = slots.map(([, { status }]) => status.getState());
    const [clash] = slots.flatMap(([slot, each]) => {
      const open = each.clash.getState();
      return open ? [{ ...open, slot }] : [];
    });
    const saves = slots.flatMap(([slot, { state }]) => (state ? [{ ...state, slot }] : []));
    this.store.setState({ saves: saves.sort((a, b) => b.savedAt - a.savedAt), clash });

    const worst =
      statuses.find(({ unsaved }) => unsaved === 'nowhere') ??
      statuses.find(({ unsaved }) => unsaved);
    const setAside = statuses.find((status) => status.setAside)?.setAside ?? null;
    const isNewer = statuses.some(({ unread }) => unread === 'newer');
    const unread = isNewer ? 'newer' : (this.isUnknown && 'unknown') || null;
    this.status.setState({ unsaved: worst?.unsaved ?? null, unread, setAside });
  }
}
