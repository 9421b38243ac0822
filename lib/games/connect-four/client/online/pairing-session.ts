import { createStore } from 'zustand/vanilla';
import { type Failure, isOutage, type Reply } from '@/lib/platform/browser/http';
import { onPageBack, onPageHidden } from '@/lib/platform/browser/page-life';
import { MINUTE, SECOND } from '@/lib/platform/time';
import type { Seek } from '../../contract';
import type { Pool } from '../../rules/terms';
import { api } from './api';
import { connect, type RelayState } from './connection';

/** Each renewal also tries the rating window, which has grown meanwhile. */
const RENEWAL = 10 * SECOND;
const RENEWAL_WITHOUT_RELAY = 4 * SECOND;

/** Requests are metered, so a search that somebody has walked away from must end. */
const PATIENCE = 5 * MINUTE;

export interface PairingState {
  readonly gameId: string | null;
  readonly rating: number | null;
  /** On this device's clock. Null while the search rests. */
  readonly since: number | null;
  readonly failure: Failure | null;
}

/** Looks for an opponent while the page is visible, until paired or until `signal` aborts. */
export class PairingSession {
  readonly store = createStore<PairingState>(() => ({
    gameId: null,
    rating: null,
    since: null,
    failure: null,
  }));

  private timer: number | undefined;
  private relay: RelayState = 'connecting';
  private channel: { readonly id: string; readonly life: AbortController } | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly signal: AbortSignal,
  ) {
    onPageHidden(() => this.rest(), signal);
    onPageBack(() => this.search(), signal);
    signal.addEventListener('abort', () => this.rest());
    this.search();
  }

  search(): void {
    const { since, gameId } = this.store.getState();
    if (!gameId && !document.hidden) {
      this.store.setState({ since: since ?? Date.now() });
      this.renew();
    }
  }

  private get isSearching(): boolean {
    const { since, gameId } = this.store.getState();
    return since !== null && !gameId && !this.signal.aborted;
  }

  private async renew(): Promise<void> {
    clearTimeout(this.timer);
    if (Date.now() - (this.store.getState().since ?? 0) > PATIENCE) {
      return this.rest();
    }
    const reply = await api.seek(this.pool);
    this.take(reply);
    const seek = reply.ok ? reply.data.seek : null;
    if (!this.isSearching) {
      // The search was called off while this request was under way, and may have been overtaken.
      return seek ? this.take(await api.cancelSeek()) : undefined;
    }
    if (seek) {
      this.listen(seek.id);
    }
    const isHeard = this.relay === 'live' && (reply.ok || !isOutage(reply));
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.renew(), isHeard ? RENEWAL : RENEWAL_WITHOUT_RELAY);
  }

  private async rest(): Promise<void> {
    const { since, gameId } = this.store.getState();
    this.stop();
    if (since !== null && !gameId) {
      this.store.setState({ since: null });
      this.take(await api.cancelSeek());
    }
  }

  private take(reply: Reply<Seek>): void {
    if (!reply.ok) {
      this.store.setState({ failure: reply });
    } else if (reply.data.gameId) {
      this.found(reply.data.gameId);
    } else {
      this.store.setState(({ rating }) => ({
        failure: null,
        rating: reply.data.seek?.rating ?? rating,
      }));
    }
  }

  private found(gameId: string): void {
    this.stop();
    this.store.setState({ gameId, failure: null });
  }

  private listen(id: string): void {
    if (this.channel?.id === id) {
      return;
    }
    this.channel?.life.abort();
    this.channel = { id, life: new AbortController() };
    connect(
      { id, isSeated: false },
      {
        onEvent: (_name, data) => this.found((data as { gameId: string }).gameId),
        onRelay: (relay) => {
          this.relay = relay;
          if (relay === 'live') {
            this.renew();
          }
        },
      },
      this.channel.life.signal,
    );
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.channel?.life.abort();
    this.channel = undefined;
  }
}
