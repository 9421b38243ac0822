import type { StoreApi } from 'zustand/vanilla';
import { type Reply, UNREACHABLE } from '@/lib/platform/browser/http';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';
import type { Room } from '../../contract';
import { Session } from '../session';
import { api } from './api';
import { PairSession } from './pair-session';
import { SaveWriter } from './save-writer';

/** A co-op room on this page, from reading it to the last save. */
export class RoomSession extends PairSession<Room> {
  private readonly solo: Session;

  constructor(
    private readonly roomId: string,
    stunUrls: readonly string[],
    signal: AbortSignal,
  ) {
    super(stunUrls, signal);
    this.solo = new Session(this.life.signal, 'book');
    this.open();
  }

  protected async fetchRoom(): Promise<Reply<Room>> {
    const reply = await api.read(this.roomId);
    return reply.ok && !reply.data.partner && !reply.data.code ? api.renewCode(this.roomId) : reply;
  }

  protected override retire(): void {
    this.solo.retire();
  }

  protected override refresh(): void {
    if (this.solo.store.getState().isElsewhere) {
      super.retire();
    }
    super.refresh();
  }

  private async open(): Promise<void> {
    const [room] = await Promise.all([this.read(), this.solo.loaded]);
    if (!room || this.cannotStart(this.solo.slot)) {
      return;
    }
    const saveWriter = new SaveWriter(room, this.solo, this.life.signal);
    const coopSave = await saveWriter.loadSave();
    if (!this.cannotStart(saveWriter.slot)) {
      this.begin(room, coopSave, saveWriter);
    }
  }

  /** A room must not open with a new run or a new profile while the real ones are out of reach. */
  private cannotStart(slot: { readonly status: StoreApi<SaveStatus> } | undefined): boolean {
    if (slot?.status.getState().unread) {
      this.fail(UNREACHABLE);
    }
    return this.life.signal.aborted;
  }
}
