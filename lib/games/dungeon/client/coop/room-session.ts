import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Failure, pause, UNREACHABLE } from '@/lib/platform/browser/http';
import { onPageBack, onPageHidden } from '@/lib/platform/browser/page-life';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';
import { SECOND } from '@/lib/platform/time';
import type { Room } from '../../contract';
import { GAP_MS } from '../../coop/heartbeat';
import type { Seat } from '../seat';
import { Session } from '../session';
import { api } from './api';
import { allowsDirectLink, rememberDirectLink } from './direct-consent';
import { LocalSide } from './local-side';
import { PeerTransport, type TransportListener } from './peer-transport';
import { SaveWriter } from './save-writer';

/** The room is read again at most this often. */
const REREAD_MS = 2 * SECOND;
/** In ms, so that the figure on screen can be read. */
const PING_STEP = 5;

export interface RoomState {
  readonly room: Room | null;
  /** Why the room could not be opened, or is gone. */
  readonly failure: Failure | null;
  readonly seat: Seat | null;
  /** Why the run stands still: the partner's page is hidden, or nothing is heard of it. */
  readonly wait: 'hidden' | 'silent' | null;
  readonly isGuestAtDoor: boolean;
  readonly isMismatched: boolean;
  readonly isElsewhere: boolean;
  /** Whether Ably can be reached. It counts as true until the first attempt has failed. */
  readonly isOnline: boolean;
  readonly isDirect: boolean;
  readonly wantsDirect: boolean;
  readonly pingMs: number | null;
}

/** A co-op room on this page, from reading it to the last save. Works until `signal` aborts. */
export class RoomSession {
  readonly store = createStore<RoomState>(() => ({
    room: null,
    failure: null,
    seat: null,
    wait: null,
    isGuestAtDoor: false,
    isMismatched: false,
    isElsewhere: false,
    isOnline: true,
    isDirect: false,
    wantsDirect: false,
    pingMs: null,
  }));
  private readonly solo: Session;
  /** Also ends when the room is gone, or has been opened somewhere else. */
  private readonly life = new AbortController();
  private local: LocalSide | undefined;
  private transport: PeerTransport | undefined;
  private readAt = 0;
  private isRereadDue = false;

  constructor(
    private readonly roomId: string,
    private readonly stunUrls: readonly string[],
    signal: AbortSignal,
  ) {
    const { life } = this;
    // Before any slot is made, so that the last state is there when the slots upload.
    onPageHidden(() => this.announce(true), life.signal);
    onPageBack(() => this.announce(document.hidden), life.signal);
    signal.addEventListener('abort', () => {
      this.announce(true);
      life.abort();
    });
    this.solo = new Session(life.signal, 'book');
    this.open();
  }

  setPvp(pvp: boolean): void {
    this.local?.host?.setPvp(pvp);
    this.local?.save();
  }

  goOnAlone(): void {
    this.local?.host?.goOnAlone();
    this.refresh();
  }

  setDirect(isWanted: boolean): void {
    const { room } = this.store.getState();
    if (room) {
      rememberDirectLink(room, isWanted);
    }
    this.transport?.peerConnection.setWanted(isWanted);
    this.refresh();
  }

  private async open(): Promise<void> {
    const { signal } = this.life;
    const [room] = await Promise.all([this.read(), this.solo.loaded]);
    if (!room || this.cannotStart(this.solo.slot)) {
      return;
    }
    const saveWriter = new SaveWriter(room, this.solo, signal);
    const coopSave = await saveWriter.loadSave();
    if (this.cannotStart(saveWriter.slot)) {
      return;
    }
    this.transport = this.connect(room);
    this.transport.peerConnection.setWanted(allowsDirectLink(room));
    this.local = new LocalSide(coopSave, saveWriter, this.transport);
    this.announce(document.hidden);

    const timer = setInterval(() => this.refresh(), GAP_MS.relay);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** A room must not open with a new run or a new profile while the real ones are out of reach. */
  private cannotStart(slot: { readonly status: StoreApi<SaveStatus> } | undefined): boolean {
    if (slot?.status.getState().unread) {
      this.fail(UNREACHABLE);
    }
    return this.life.signal.aborted;
  }

  private fail(failure: Failure): void {
    this.store.setState({ failure });
    this.life.abort();
  }

  private connect(room: Room): PeerTransport {
    const listener: TransportListener = {
      partnerId: () => this.store.getState().room?.partner?.id,
      onMessage: (body) => this.local?.side.receive(body, this.local.now),
      onStranger: () => this.reread(),
      onTwin: (ageMs) => ageMs < (this.local?.now ?? 0) && this.solo.retire(),
      onLive: (isOnline) => {
        this.store.setState({ isOnline });
        if (isOnline) {
          this.announce(document.hidden);
        } else {
          this.reread();
        }
      },
    };
    return new PeerTransport(room, this.stunUrls, listener, this.life.signal);
  }

  private async read(): Promise<Room | undefined> {
    const known = this.store.getState().room;
    let reply = await api.read(this.roomId);
    if (reply.ok && !reply.data.partner && !reply.data.code) {
      reply = await api.renewCode(this.roomId);
    }
    if (reply.ok) {
      const { partner, isWithFriend } = reply.data;
      if (partner?.id !== known?.partner?.id || isWithFriend !== known?.isWithFriend) {
        this.transport?.peerConnection.setWanted(allowsDirectLink(reply.data));
      }
      this.store.setState({ room: reply.data });
      return reply.data;
    }
    if (!known || reply.status === 404) {
      this.fail(reply);
    }
    return undefined;
  }

  private async reread(): Promise<void> {
    if (this.isRereadDue) {
      return;
    }
    this.isRereadDue = true;
    await pause(this.readAt + REREAD_MS - performance.now());
    this.isRereadDue = false;
    this.readAt = performance.now();
    if (!this.life.signal.aborted) {
      await this.read();
    }
  }

  private announce(isHidden: boolean): void {
    const { local } = this;
    if (local && !this.life.signal.aborted) {
      local.side.announce(isHidden, local.now);
      local.save();
      this.refresh();
    }
  }

  /** Keeps the transport going while no frames are drawn, and the page up to date. */
  private refresh(): void {
    const { local, transport } = this;
    if (this.solo.store.getState().isElsewhere) {
      this.store.setState({ isElsewhere: true });
      this.life.abort();
    }
    if (!local || !transport || this.life.signal.aborted) {
      return;
    }
    if (!this.store.getState().room?.partner) {
      local.host?.goOnAlone();
    }
    const { side, now } = local;
    const { isMismatched, isOtherHidden, pingMs } = side.heartbeat;
    const cause = isOtherHidden ? 'hidden' : 'silent';
    const wait = side.isWaiting(now) ? cause : null;
    side.pump(now);
    this.store.setState({
      seat: local.seat ?? null,
      wait,
      isGuestAtDoor: local.host?.isGuestAtDoor(now) ?? false,
      isMismatched,
      isDirect: transport.isDirect,
      wantsDirect: transport.peerConnection.isWanted,
      pingMs: pingMs === null ? null : Math.max(1, Math.round(pingMs / PING_STEP) * PING_STEP),
    });
  }
}
