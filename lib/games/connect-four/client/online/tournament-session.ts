import { createStore } from 'zustand/vanilla';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { serially } from '@/lib/platform/browser/serial';
import { SECOND } from '@/lib/platform/time';
import type { PublicGame, Tournament, TournamentEvent } from '../../contract';
import { client } from './api';
import { connect } from './connection';

/** A player who waits for a game must keep reading, well within the 15 s that a read counts. */
const WAITING_READ = 4 * SECOND;
/** Results are booked by reads, so somebody has to read even if no player does. */
const WATCHING_READ = 20 * SECOND;
/** In a large field the standings change all the time. */
const NEWS_READ = 2 * SECOND;
const SOONEST = SECOND / 4;

export interface TournamentState {
  readonly tournament: Tournament | null;
  /** Of the last read. */
  readonly failure: Failure | null;
  /** The top board's moves, as its own channel has told them since. */
  readonly heard: Pick<PublicGame, 'id' | 'moves'> | null;
  /** Add this to `Date.now()` to get the server's time. */
  readonly clockOffsetMs: number;
}

/** Follows a tournament while the page is visible, until `signal` aborts. */
export class TournamentSession {
  readonly store = createStore<TournamentState>(() => ({
    tournament: null,
    failure: null,
    heard: null,
    clockOffsetMs: 0,
  }));

  private timer: number | undefined;
  private readAt = 0;
  private isLive = false;
  private hasNews = false;
  private readonly channels = new Map<string, AbortController>();

  constructor(
    private readonly id: string,
    private readonly signal: AbortSignal,
  ) {
    onPageBack(() => this.read(), signal);
    signal.addEventListener('abort', () => this.plan());
    this.read();
  }

  readonly read = serially(async () => {
    // Reading would have the player paired, and nobody is looking.
    if (!document.hidden && !this.signal.aborted) {
      this.hasNews = false;
      const params = { id: this.id };
      const reply = await client.get('/api/connect-four/tournaments/{id}', { params, attempts: 1 });
      this.readAt = Date.now();
      this.store.setState({ failure: reply.ok ? null : reply });
      this.take(reply);
    }
  });

  async act(action: 'join' | 'pause'): Promise<Reply<Tournament>> {
    const input = { params: { id: this.id }, body: {} };
    const reply = await client.post(`/api/connect-four/tournaments/{id}/${action}`, input);
    this.take(reply);
    return reply;
  }

  private take(reply: Reply<Tournament>): void {
    const shown = this.store.getState().tournament;
    if (reply.ok && reply.data.serverTime >= (shown?.serverTime ?? 0)) {
      const clockOffsetMs = reply.data.serverTime - Date.now();
      this.store.setState({ tournament: reply.data, clockOffsetMs });
    }
    this.plan();
  }

  private plan(): void {
    const { tournament, failure, clockOffsetMs } = this.store.getState();
    const isOver =
      this.signal.aborted || tournament?.state === 'finished' || failure?.status === 404;
    this.listenTo(isOver || !tournament ? [] : [this.id, tournament.topBoard?.id ?? this.id]);
    clearTimeout(this.timer);
    if (isOver) {
      return;
    }
    const isRunning = tournament?.state === 'running';
    const isWaiting = isRunning && tournament.standings.some((row) => row.isMe && !row.isPaused);
    const isUnheard = !this.isLive || failure !== null;
    const times = [
      this.hasNews && NEWS_READ,
      (isWaiting || isUnheard) && WAITING_READ,
      isRunning && WATCHING_READ,
    ].flatMap((interval) => (interval ? this.readAt + interval : []));
    if (tournament && !failure) {
      times.push((isRunning ? tournament.endsAt : tournament.startsAt) - clockOffsetMs);
    }
    // A timer cannot wait for more than 24 days.
    const delayMs = Math.min(Math.max(SOONEST, Math.min(...times) - Date.now()), 2 ** 30);
    this.timer = window.setTimeout(() => this.read(), delayMs);
  }

  private listenTo(ids: readonly string[]): void {
    for (const [id, life] of this.channels) {
      if (!ids.includes(id)) {
        life.abort();
        this.channels.delete(id);
      }
    }
    for (const id of new Set(ids.filter((each) => !this.channels.has(each)))) {
      const life = new AbortController();
      this.channels.set(id, life);
      const listener = {
        onEvent: (name: string, data: unknown) =>
          id === this.id ? this.hear(data as TournamentEvent) : this.hearBoard(name, data),
        onRelay: (relay: string) => {
          this.isLive = id === this.id ? relay === 'live' : this.isLive;
          this.hasNews ||= relay === 'live';
          this.plan();
        },
      };
      connect({ id, isSeated: false }, listener, life.signal);
    }
  }

  private hear({ paired }: TournamentEvent): void {
    const me = this.store.getState().tournament?.standings.find(({ isMe }) => isMe);
    this.hasNews = true;
    me && paired.includes(me.playerId) ? this.read() : this.plan();
  }

  private hearBoard(name: string, data: unknown): void {
    if (name === 'FieldUpdated') {
      this.store.setState({ heard: data as PublicGame });
    } else if (name !== 'ChatPosted') {
      this.hasNews = true;
      this.plan();
    }
  }
}
