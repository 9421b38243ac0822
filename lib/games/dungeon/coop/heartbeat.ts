import { mix } from '@/lib/engine/math';
import { type Header, type Transport, versionSchema } from './messages';
import { VERSION } from './version';

/** The least time between one side's messages, in ms. */
export const GAP_MS = { direct: 30, relay: 100, idle: 1000 };
/** Long enough for two idle messages in a row to be lost. */
export const SILENCE_MS = 3400;
const PING_SMOOTHING = 0.2;

/** When to send, and what the other side's messages tell of the line. Times are in ms. */
export class Heartbeat {
  pingMs: number | null = null;
  isOtherHidden = false;
  /** The last message came from another version of the game. */
  isMismatched = false;
  private sentAt = Number.NEGATIVE_INFINITY;
  private last: { readonly sentAt: number; readonly heardAt: number } | undefined;

  constructor(private readonly transport: Transport) {}

  /** False for a message of another version, or of none. */
  understands(data: unknown): boolean {
    const version = versionSchema.safeParse(data).data?.version;
    this.isMismatched = version === undefined ? this.isMismatched : version !== VERSION;
    return version === VERSION;
  }

  /** False for a message that has been heard already, or overtaken. */
  hear({ sentAt, echo, isHidden }: Header, now: number): boolean {
    if (this.last && sentAt <= this.last.sentAt) {
      return false;
    }
    this.last = { sentAt, heardAt: now };
    this.isOtherHidden = isHidden;
    if (echo !== null) {
      const pingMs = Math.max(0, now - echo);
      this.pingMs = mix(this.pingMs ?? pingMs, pingMs, PING_SMOOTHING);
    }
    return true;
  }

  /** The other page is a new one, with a clock of its own. */
  forget(): void {
    this.last = undefined;
    this.isOtherHidden = false;
  }

  isSilent(now: number): boolean {
    return !this.last || now - this.last.heardAt > SILENCE_MS;
  }

  /** The gap between messages while there is something to tell. */
  get busyGapMs(): number {
    return this.transport.isDirect ? GAP_MS.direct : GAP_MS.relay;
  }

  isDue(now: number, hasNews: boolean, idleGapMs = GAP_MS.idle): boolean {
    return now - this.sentAt >= (hasNews ? this.busyGapMs : idleGapMs);
  }

  /** Makes the next message due at once. */
  hurry(): void {
    this.sentAt = Number.NEGATIVE_INFINITY;
  }

  /** The start of a message that is sent now. */
  stamp(now: number) {
    const { last } = this;
    this.sentAt = now;
    const echo = last ? Math.round(last.sentAt + now - last.heardAt) : null;
    return { version: VERSION, sentAt: Math.round(now), echo };
  }
}
