import { createStore } from 'zustand/vanilla';
import { type Failure, pause, type Reply } from '@/lib/platform/browser/http';
import { onPageBack, onPageHidden } from '@/lib/platform/browser/page-life';
import { SECOND } from '@/lib/platform/time';
import type { Pairing } from '../../contract';
import type { CoopSave } from '../../coop/coop-save';
import { GAP_MS } from '../../coop/heartbeat';
import type { Seat } from '../seat';
import { allowsDirectLink, rememberDirectLink } from './direct-consent';
import { type Keeper, LocalSide } from './local-side';
import { PeerTransport, type TransportListener } from './peer-transport';

/** The room is read again at most this often. */
const REREAD_MS = 2 * SECOND;
/** In ms, so that the figure on screen can be read. */
const PING_STEP = 5;

export interface PairState<Room> {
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

/** Two pages that share a run: this one's side, and the line to the other. Works until `signal` aborts. */
export abstract class PairSession<Room extends Pairing = Pairing> {
  readonly store = createStore<PairState<Room>>(() => ({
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
  /** Also ends when the room is gone, or has been opened somewhere else. */
  protected readonly life = new AbortController();
  protected local: LocalSide | undefined;
  private transport: PeerTransport | undefined;
  private readAt = 0;
  private isRereadDue = false;

  constructor(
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
  }

  protected abstract fetchRoom(): Promise<Reply<Room>>;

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

  /** Only a host has a `coopSave`. */
  protected begin(room: Room, coopSave: CoopSave | undefined, keeper: Keeper): void {
    this.transport = this.connect(room);
    this.transport.peerConnection.setWanted(allowsDirectLink(room));
    this.local = new LocalSide(coopSave, keeper, this.transport);
    this.announce(document.hidden);

    const timer = setInterval(() => this.refresh(), GAP_MS.relay);
    this.life.signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** The player has opened the room somewhere else. */
  protected retire(): void {
    this.store.setState({ isElsewhere: true });
    this.life.abort();
  }

  protected fail(failure: Failure): void {
    this.store.setState({ failure });
    this.life.abort();
  }

  private connect(room: Room): PeerTransport {
    const listener: TransportListener = {
      partnerId: () => this.store.getState().room?.partner?.id,
      onMessage: (body) => this.local?.side.receive(body, this.local.now),
      onStranger: () => this.reread(),
      onTwin: (ageMs) => ageMs < (this.local?.now ?? 0) && this.retire(),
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

  protected async read(): Promise<Room | undefined> {
    const reply = await this.fetchRoom();
    if (reply.ok) {
      this.learn(reply.data);
      return reply.data;
    }
    if (!this.store.getState().room || reply.status === 404) {
      this.fail(reply);
    }
    return undefined;
  }

  protected learn(room: Room): void {
    const known = this.store.getState().room;
    if (room.partner?.id !== known?.partner?.id || room.isWithFriend !== known?.isWithFriend) {
      this.transport?.peerConnection.setWanted(allowsDirectLink(room));
    }
    this.store.setState({ room });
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
  protected refresh(): void {
    const { local, transport } = this;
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
