import * as z from 'zod/mini';
import { joinPeers } from '@/lib/platform/browser/peer-channel';
import { usePlayer } from '@/lib/platform/browser/player';
import type { Pairing } from '../../contract';
import type { GuestMessage, HostMessage, Transport } from '../../coop/messages';
import { PeerConnection, signalSchema } from './peer-connection';

/** Every version of the game must go on reading `body`, or it could not tell that it is outdated. */
const envelopeSchema = z.object({
  body: z.looseObject({ sentAt: z.optional(z.number()) }),
  signal: z.catch(z.optional(signalSchema), undefined),
});

export interface TransportListener {
  partnerId(): string | undefined;
  onMessage(body: unknown): void;
  /** The server, or someone not known as the partner, has spoken: the room may have changed. */
  onStranger(): void;
  /** The same player has the room open on another page, which is this many ms old. */
  onTwin(ageMs: number): void;
  onLive(isLive: boolean): void;
}

/** The way to the partner: a direct link while that works, and Ably otherwise. */
export class PeerTransport implements Transport {
  readonly peerConnection: PeerConnection;
  private readonly publish: (data: object) => void;

  constructor(
    { roomId, role }: Pairing,
    stunUrls: readonly string[],
    private readonly listener: TransportListener,
    signal: AbortSignal,
  ) {
    const { onMessage, onLive } = listener;
    this.peerConnection = new PeerConnection(role === 'guest', stunUrls, onMessage, signal);
    this.publish = joinPeers(
      'dungeon',
      roomId,
      { onLive, onMessage: (data, playerId) => this.receive(data, playerId) },
      signal,
    );
  }

  get isDirect(): boolean {
    return this.peerConnection.works;
  }

  send(body: GuestMessage | HostMessage): void {
    if (this.isDirect) {
      this.peerConnection.send(body);
    } else {
      this.publish({ body, signal: this.peerConnection.takeSignal() });
    }
  }

  private receive(data: unknown, playerId: string): void {
    const { listener } = this;
    const envelope = envelopeSchema.safeParse(data).data;
    if (!envelope) {
      return;
    }
    if (playerId === listener.partnerId()) {
      listener.onMessage(envelope.body);
      this.peerConnection.negotiate(envelope.signal);
    } else if (playerId === usePlayer.getState().player?.id) {
      listener.onTwin(envelope.body.sentAt ?? 0);
    } else {
      listener.onStranger();
    }
  }
}
