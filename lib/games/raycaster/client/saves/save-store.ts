import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import { browserCopyPrefix } from '@/lib/platform/browser/browser-copy';
import { ownerOfCopies } from '@/lib/platform/browser/player';
import { RemoteSaves } from '@/lib/platform/browser/remote-saves';
import { type Clash, SaveSlot, type SaveStatus } from '@/lib/platform/browser/save-slot';
import { keysAfter } from '@/lib/platform/browser/storage';
import { foldName, MAX_NAME_LENGTH } from '@/lib/platform/typed-text';
import { type SavedGame, saveFormat } from '../../save-format';

export const QUICK_SLOT = 'quick';
export const MAX_NAMED_SAVES = 30;

/** Leaves out the copies that were set aside, whose names go on after another dot. */
const OUR_SLOTS = /^(current|quick|(auto|named)\.[\w-]+)$/;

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
  readonly status = createStore<SaveStatus>(() => ({ unsaved: null, setAside: null }));

  private readonly slots = new Map<string, SaveSlot<SavedGame>>();

  constructor(private readonly signal: AbortSignal) {}

  /** Takes up what other devices have saved. Without a connection, the browser's copies do. */
  async refresh(): Promise<void> {
    const owner = await ownerOfCopies('raycaster');
    const listed = await new RemoteSaves('raycaster', () => owner).list();
    const inBrowser = keysAfter(browserCopyPrefix(owner?.id, 'raycaster'));
    const names = new Set([...this.slots.keys(), ...inBrowser, ...(listed?.keys() ?? [])]);
    await Promise.all(
      [...names]
        .filter((name) => OUR_SLOTS.test(name))
        .map((name) => this.slot(name).loadListed(listed && (listed.get(name) ?? 0))),
    );
    this.publish();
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

  /** Whether a named save holds this very moment of a game, under whatever name. */
  holds(save: SavedGame): boolean {
    const momentOf = ({ savedAt, state: { level, difficulty, steps, player } }: SavedGame) =>
      [savedAt, level, difficulty, steps, player.score, player.health].join();
    return this.named().some((other) => momentOf(other) === momentOf(save));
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
    await this.refresh();
    return isRemoved;
  }

  choose(slot: string, side: 'mine' | 'theirs'): void {
    this.slot(slot).choose(side);
  }

  private named(): StoredGame[] {
    return this.store.getState().saves.filter(({ slot }) => kindOf(slot) === 'named');
  }

  private slot(name: string): SaveSlot<SavedGame> {
    let slot = this.slots.get(name);
    if (!slot) {
      slot = new SaveSlot(saveFormat(name), this.signal, 'player');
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
    this.status.setState({ unsaved: worst?.unsaved ?? null, setAside });
  }
}
