import { createStore } from 'zustand/vanilla';
import type { Invitation, Party } from '../parties/contract';
import { client } from './api';
import { type Failure, isOutage, type Reply } from './http';
import { onPageBack } from './page-life';
import { PartySession } from './party-session';
import { usePlayer } from './player';

/** Long enough for the next page of the same party to load. */
const KEPT_MS = 5000;
const RETRY_MS = 3000;

/** With none of these, the code is being looked up. */
export interface VisitState {
  readonly session?: PartySession;
  readonly invitation?: Invitation;
  readonly failure?: Failure;
}

const visits = new Map<string, PartyVisit>();

/** Where a party's code leads. The party's page and a round's share one, and so one connection. */
export class PartyVisit {
  readonly store = createStore<VisitState>(() => ({}));

  private readonly life = new AbortController();
  private following: AbortController | undefined;
  private users = 0;
  private ending: ReturnType<typeof setTimeout> | undefined;

  static open(code: string, isScreen: boolean, signal: AbortSignal): PartyVisit {
    const key = `${code} ${isScreen}`;
    const visit = visits.get(key) ?? new PartyVisit(code, isScreen);
    visits.set(key, visit);
    visit.users++;
    clearTimeout(visit.ending);
    signal.addEventListener('abort', () => {
      if (--visit.users === 0) {
        visit.ending = setTimeout(() => {
          visits.delete(key);
          visit.life.abort();
          visit.following?.abort();
        }, KEPT_MS);
      }
    });
    return visit;
  }

  private constructor(
    readonly code: string,
    private readonly isScreen: boolean,
  ) {
    this.look();
    // The party may have been unlocked, or joined in another tab.
    onPageBack(() => this.store.getState().invitation && this.look(), this.life.signal);
  }

  async look(): Promise<void> {
    const found = await client.get('/api/parties/codes/{code}', { params: { code: this.code } });
    const id = found.ok && (found.data.isMember || this.isScreen) ? found.data.id : null;
    if (found.ok && id === null) {
      this.show({ invitation: found.data });
      return;
    }
    const path = this.isScreen ? '/api/parties/{id}/screen' : '/api/parties/{id}';
    const reply = found.ok ? await client.get(path, { params: { id: String(id) } }) : found;
    if (reply.ok) {
      this.follow(reply.data);
    } else {
      this.show({ failure: reply });
      if (isOutage(reply)) {
        setTimeout(() => this.isStillDown() && this.look(), RETRY_MS);
      }
    }
  }

  async join(): Promise<Reply<Party>> {
    const reply = await client.post('/api/parties/join', { body: { code: this.code } });
    if (reply.ok) {
      this.follow(reply.data);
    }
    return reply;
  }

  private isStillDown(): boolean {
    return !this.life.signal.aborted && this.store.getState().failure !== undefined;
  }

  private follow(party: Party): void {
    if (this.life.signal.aborted) {
      return;
    }
    const following = new AbortController();
    const playerId = this.isScreen ? undefined : usePlayer.getState().player?.id;
    const session = new PartySession(party, playerId, following.signal);
    this.show({ session });
    if (playerId) {
      usePlayer.setState({ partyId: party.id });
    }
    this.following = following;
    // Removed, gone in another tab, or the night is over: the code tells which.
    const stop = session.store.subscribe(({ failure }) => {
      if (failure && !isOutage(failure)) {
        stop();
        this.look();
      }
    });
    following.signal.addEventListener('abort', stop);
  }

  private show(state: VisitState): void {
    this.following?.abort();
    this.store.setState(state, true);
  }
}
