import * as z from 'zod/mini';
import { SECOND } from '@/lib/platform/time';
import { DirectLink } from './direct-link';

/** In ms. Both ends say this often whether they hear the other. */
const BEAT_MS = 100;
/** After `doubt` without a beat, Ably takes over; after `death`, a new link is offered. */
const QUIET_MS = { doubt: 400, death: 3 * SECOND };
const RETRY_MS = { first: 8 * SECOND, last: 120 * SECOND };

/** An offer from the guest, or the host's answer to it. */
export const signalSchema = z.object({ attempt: z.int(), sdp: z.string() });
const frameSchema = z.object({ hears: z.boolean(), body: z.optional(z.unknown()) });

type Signal = z.infer<typeof signalSchema>;

/** Keeps trying for a direct link to the partner, and knows whether it works both ways just now. */
export class PeerConnection {
  /** Until it is, no offer is made or answered: both show the player's IP address. */
  isWanted = false;
  private link: DirectLink | undefined;
  private outgoing: Signal | undefined;
  private attempt = 0;
  private offerAt = 0;
  private retryMs = RETRY_MS.first;
  private heardAt = Number.NEGATIVE_INFINITY;
  private isHeard = false;

  constructor(
    private readonly makesOffers: boolean,
    private readonly stunUrls: readonly string[],
    private readonly onBody: (body: unknown) => void,
    signal: AbortSignal,
  ) {
    const timer = setInterval(() => this.send(undefined), BEAT_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.drop();
    });
  }

  get works(): boolean {
    return this.isHeard && this.quietMs < QUIET_MS.doubt;
  }

  setWanted(isWanted: boolean): void {
    this.isWanted = isWanted;
    this.offerAt = 0;
    this.retryMs = RETRY_MS.first;
    this.drop();
  }

  send(body: object | undefined): void {
    this.link?.send({ hears: this.quietMs < QUIET_MS.doubt, body });
  }

  /** What should ride along with the next message over Ably. */
  takeSignal(): Signal | undefined {
    const { outgoing } = this;
    this.outgoing = undefined;
    return outgoing;
  }

  /** Call for each of the partner's messages over Ably, which shows that they are there. */
  async negotiate(incoming: Signal | undefined): Promise<void> {
    const now = performance.now();
    try {
      if (!this.isWanted) {
        return;
      }
      if (incoming && !this.makesOffers) {
        await this.open(incoming.attempt, incoming.sdp);
      } else if (incoming?.attempt === this.attempt) {
        await this.link?.accept(incoming.sdp);
      } else if (this.makesOffers && now >= this.offerAt && this.quietMs > QUIET_MS.death) {
        this.offerAt = now + this.retryMs;
        this.retryMs = Math.min(RETRY_MS.last, 2 * this.retryMs);
        await this.open(this.attempt + 1);
      }
    } catch {
      // A browser without WebRTC, or a description that does not fit. Ably carries the game.
    }
  }

  private drop(): void {
    this.link?.close();
    this.link = undefined;
    this.outgoing = undefined;
    this.isHeard = false;
  }

  private get quietMs(): number {
    return performance.now() - this.heardAt;
  }

  private async open(attempt: number, offer?: string): Promise<void> {
    this.drop();
    this.attempt = attempt;
    const link = new DirectLink(this.stunUrls, (text) => this.hear(text));
    this.link = link;
    const sdp = await link.describe(offer);
    this.outgoing = this.link === link ? { attempt, sdp } : this.outgoing;
  }

  private hear(text: string): void {
    const frame = frameSchema.safeParse(parseJson(text)).data;
    if (frame) {
      this.heardAt = performance.now();
      this.isHeard = frame.hears;
      this.offerAt = 0;
      this.retryMs = RETRY_MS.first;
    }
    if (frame?.body) {
      this.onBody(frame.body);
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
