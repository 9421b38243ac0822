import type { GameEvent } from '../rules/events';
import type { Run } from '../rules/state';
import { ticks } from '../rules/time';
import { GUEST } from './coop-save';
import type { Delta } from './messages';
import { diff, rounded } from './patch';

/** The guest's own, which it shows without waiting for the host. */
export const PREDICTED = new Set<GameEvent['type']>([
  'attacked',
  'rolled',
  'reloading',
  'reloaded',
  'swapped',
  'arranged',
  'fitted',
  'sold',
  'used',
  'pinged',
  'usedSkill',
  'became',
]);
/** A build can cause hundreds of these a second. A message has only the latest few. */
const HAIL = new Set<GameEvent['type']>(['sparked', 'arced', 'blocked', 'hit', 'burst']);
const MOST_HAIL = 8;
/** These come by the dozen and are only for show, so a lost one is not sent again. */
const FLEETING = new Set<GameEvent['type']>([
  ...HAIL,
  'struck',
  'attacked',
  'noticed',
  'announced',
]);
const EVENT_LIFE = ticks(4);
const MOST_EVENTS = 40;
/** Unconfirmed snapshots that are kept. */
const MOST_SNAPSHOTS = 64;

interface Sent {
  readonly serial: number;
  readonly snapshot: unknown;
  readonly eventCount: number;
  readonly done: number;
}

/**
 * Encodes deltas for one visit of a guest. Each holds all that has changed since the last one
 * that the guest confirmed, so any of them may be lost.
 */
export class DeltaEncoder {
  private confirmed: Sent = { serial: 0, snapshot: undefined, eventCount: 0, done: 0 };
  private sent: Sent[] = [];
  private serial = 0;
  private events: Delta['events'] = [];
  private eventCount = 0;

  note(events: readonly GameEvent[], { tick }: Run): void {
    for (const event of events) {
      if (!('hero' in event && event.hero === GUEST && PREDICTED.has(event.type))) {
        this.events.push([++this.eventCount, tick, rounded(event)]);
      }
    }
    // A hail of hits must neither swell a message nor push out a kill or a find.
    const hail = this.events.filter(([, , { type }]) => HAIL.has(type)).slice(0, -MOST_HAIL);
    this.events = this.events
      .filter((entry) => tick - entry[1] < EVENT_LIFE && !hail.includes(entry))
      .slice(-MOST_EVENTS);
  }

  confirm(serial: number): void {
    this.confirmed = this.sent.find((sent) => sent.serial === serial) ?? this.confirmed;
    this.sent = this.sent.filter((sent) => sent.serial > this.confirmed.serial);
    this.events = this.events.filter(([number]) => number > this.confirmed.eventCount);
  }

  /** Undefined if `isWanted` says no to a delta with or without news. */
  encode(snapshot: unknown, done: number, isWanted: (hasNews: boolean) => boolean) {
    const { confirmed, events, eventCount } = this;
    const patch = diff(confirmed.snapshot, snapshot);
    if (!isWanted(patch !== undefined || events.length > 0 || done !== confirmed.done)) {
      return undefined;
    }
    const serial = ++this.serial;
    this.sent = [...this.sent, { serial, snapshot, eventCount, done }].slice(-MOST_SNAPSHOTS);
    this.events = events.filter(([, , { type }]) => !FLEETING.has(type));
    return { serial, base: confirmed.serial, patch, done, events };
  }
}
