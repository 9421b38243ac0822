import {
  type AblyError,
  Action,
  errors,
  isTooLarge,
  LIMITS,
  type Message,
  PresenceAction,
} from './protocol';
import { RateMeter } from './rate-meter';

/** How long Ably remembers a message's id, to drop a repeat. */
const DEDUPLICATION_MS = 2 * 60 * 1000;

/** A connection, as a channel sees it. */
export interface Listener {
  deliver(channel: string, frame: object): void;
}

export interface Member {
  readonly id: string;
  readonly connectionId: string;
  readonly clientId: string;
  readonly timestamp: number;
  readonly data?: string | null;
  readonly encoding?: string | null;
}

export class Channel {
  readonly listeners = new Set<Listener>();
  /** By connection id: each tab is a member of its own. */
  readonly members = new Map<string, Member>();

  private readonly meter = new RateMeter(LIMITS.messagesPerSecond);
  /** When each id was published, oldest first. */
  private readonly recentIds = new Map<string, number>();

  constructor(readonly name: string) {}

  get isUnused(): boolean {
    this.forgetOldIds();
    return this.listeners.size + this.members.size + this.recentIds.size === 0;
  }

  /** `envelope` is what the SDK fills each message's id and connection id from. */
  publish(
    messages: readonly Message[],
    envelope: object,
    except?: Listener,
  ): AblyError | undefined {
    if (isTooLarge(messages)) {
      return errors.tooLarge;
    }
    if (!haveValidIds(messages)) {
      return errors.badMessageIds;
    }
    this.forgetOldIds();
    const id = messages[0]?.id;
    if (id && this.recentIds.has(id)) {
      return undefined;
    }
    if (!this.meter.admits(messages.length)) {
      return errors.channelRate;
    }
    if (id) {
      this.recentIds.set(id, Date.now());
    }
    this.broadcast({ action: Action.message, ...envelope, messages }, except);
    return undefined;
  }

  enter(member: Member): AblyError | undefined {
    const isNew = !this.members.has(member.connectionId);
    if (isNew && this.members.size >= LIMITS.presenceMembers) {
      return errors.tooManyMembers;
    }
    this.members.set(member.connectionId, member);
    this.announce(member, isNew ? PresenceAction.enter : PresenceAction.update);
    return undefined;
  }

  leave(connectionId: string): void {
    const member = this.members.get(connectionId);
    if (member) {
      this.members.delete(connectionId);
      // An id that does not start with the connection's makes the SDK order this leave by time.
      this.announce(
        { ...member, id: `relay:${member.id}`, timestamp: Date.now() },
        PresenceAction.leave,
      );
    }
  }

  private announce(member: Member, action: number): void {
    this.broadcast({ action: Action.presence, presence: [{ ...member, action }] });
  }

  private broadcast(frame: object, except?: Listener): void {
    const stamped = { ...frame, channel: this.name, timestamp: Date.now() };
    for (const listener of this.listeners) {
      if (listener !== except) {
        listener.deliver(this.name, stamped);
      }
    }
  }

  private forgetOldIds(): void {
    for (const [id, publishedAt] of this.recentIds) {
      if (Date.now() - publishedAt < DEDUPLICATION_MS) {
        return;
      }
      this.recentIds.delete(id);
    }
  }
}

/** Channels come into being when they are named. */
export class Channels {
  private readonly byName = new Map<string, Channel>();

  get(name: string): Channel {
    const channel = this.byName.get(name) ?? new Channel(name);
    this.byName.set(name, channel);
    return channel;
  }

  dropUnused(): void {
    for (const channel of this.byName.values()) {
      if (channel.isUnused) {
        this.byName.delete(channel.name);
      }
    }
  }
}

function haveValidIds(messages: readonly Message[]): boolean {
  if (messages.length === 1 || messages.every(({ id }) => !id)) {
    return true;
  }
  const base = messages[0]?.id?.replace(/:0$/, '');
  return messages.every(({ id }, index) => id === `${base}:${index}`);
}
