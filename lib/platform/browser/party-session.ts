import { createStore } from 'zustand/vanilla';
import type { Emote } from '../chat/emotes';
import type { Party, PartyEvent } from '../parties/contract';
import { COALESCED_EVENT, WINDOW_MS } from '../realtime/coalescing';
import { client } from './api';
import { listen } from './channel';
import { type Failure, isOutage, type Reply } from './http';
import { onPageBack } from './page-life';
import { openPartyChat } from './party-chat';
import { serially } from './serial';

/** While the relay or the server is down and the page is visible. */
const POLL_MS = 2000;
/** So that the first page's read has settled a deadline when the others would ask. */
const JITTER_MS = 600;
const EMOTE_MS = 3500;

export interface ShownEmote {
  readonly key: number;
  readonly playerId: string;
  readonly emote: Emote;
}

export interface PartyState {
  readonly party: Party;
  /** The server's clock less this device's, in milliseconds. */
  readonly clockOffset: number;
  /** Why the last read failed. */
  readonly failure: Failure | null;
  /** By member: true while their page is on the channel, and false once it has gone from there. */
  readonly presence: Readonly<Record<string, boolean>>;
  readonly emotes: readonly ShownEmote[];
  /** The latest message that the player has had before their eyes. */
  readonly readMessageId: number;
}

/** Follows one party until `signal` aborts. Without `playerId` it is a big screen. */
export class PartySession {
  readonly store;
  readonly chat;
  /** The match to which this page has taken the player, who may then look at the party again. */
  enteredMatch: string | undefined;
  /** The party's page lies one step back in the history, so the next match need not add another. */
  isPartyBehind = false;

  private isLive = false;
  private scoreViewers = 0;
  private hasMissedScores = false;
  private emoteCount = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    party: Party,
    readonly playerId: string | undefined,
    private readonly signal: AbortSignal,
  ) {
    this.store = createStore<PartyState>(() => ({
      party,
      clockOffset: party.serverTime - Date.now(),
      failure: null,
      presence: {},
      emotes: [],
      readMessageId: 0,
    }));
    this.chat = openPartyChat(party.id);
    const listener = {
      onEvent: (name: string, data: unknown) => this.hear({ name, data } as PartyEvent),
      onLive: (isLive: boolean) => this.noteLive(isLive),
      onPresence: (ids: readonly string[]) => this.notePresence(ids),
    };
    listen({ game: 'party', id: party.id, isSeated: playerId !== undefined }, listener, signal);
    onPageBack(() => this.catchUp(), signal);
    addEventListener('popstate', () => Object.assign(this, { isPartyBehind: false }), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.timer));
    this.refreshChat();
    this.schedule();
  }

  get params() {
    return { id: this.store.getState().party.id };
  }

  readonly refresh = serially(async () => {
    const path = this.playerId ? '/api/parties/{id}' : '/api/parties/{id}/screen';
    const reply = await client.get(path, { params: this.params, attempts: 1 });
    this.store.setState({ failure: reply.ok ? null : reply });
    this.show(reply);
  });

  /** Shows the party that a request answers with, unless a later answer has overtaken it. */
  readonly show = (reply: Reply<Party>): Reply<Party> => {
    const { version, serverTime } = this.store.getState().party;
    if (reply.ok && (reply.data.version - version || reply.data.serverTime - serverTime) >= 0) {
      this.store.setState({ party: reply.data, clockOffset: reply.data.serverTime - Date.now() });
    }
    this.schedule();
    return reply;
  };

  /** Scores and boards are read only while something shows them. */
  watchScores(): () => void {
    this.scoreViewers++;
    if (this.hasMissedScores) {
      this.hasMissedScores = false;
      this.refresh();
    }
    return () => void this.scoreViewers--;
  }

  /** Moves that change no score are told on the round's own channel. */
  watchBoards(roundId: string, signal: AbortSignal): void {
    const listener = {
      onEvent: () => this.hear({ name: COALESCED_EVENT }),
      onLive: (isLive: boolean) => isLive && this.refresh(),
    };
    listen({ game: 'party', id: roundId, isSeated: false }, listener, signal);
  }

  async sendEmote(emote: Emote): Promise<Reply<unknown>> {
    const reply = await client.post('/api/parties/{id}/emotes', {
      params: this.params,
      body: { emote },
    });
    if (reply.ok && this.playerId) {
      this.showEmote(this.playerId, emote);
    }
    return reply;
  }

  catchUp(): void {
    this.refresh();
    this.refreshChat();
  }

  private refreshChat(): void {
    if (this.playerId) {
      this.chat.refresh();
    }
  }

  private hear(event: PartyEvent | { name: typeof COALESCED_EVENT }): void {
    if (event.name === 'Emote') {
      this.readEmote(event.data.emoteId);
    } else if (event.name === 'ChatPosted') {
      this.refreshChat();
    } else if (event.name === COALESCED_EVENT) {
      setTimeout(() => this.readScores(), WINDOW_MS);
    } else {
      this.refresh();
    }
  }

  private async readEmote(emoteId: string): Promise<void> {
    if (document.hidden) {
      return;
    }
    const params = { ...this.params, emoteId };
    const reply = await client.get('/api/parties/{id}/emotes/{emoteId}', { params, attempts: 1 });
    if (reply.ok) {
      const { playerId, emote } = reply.data;
      const sender = this.store.getState().party.members.find(({ id }) => id === playerId);
      if (sender && !sender.isMuted && !sender.isBlocked && playerId !== this.playerId) {
        this.showEmote(playerId, emote);
      }
    }
  }

  private readScores(): void {
    this.hasMissedScores = this.scoreViewers === 0 || document.hidden;
    if (!this.hasMissedScores && !this.signal.aborted) {
      this.refresh();
    }
  }

  private showEmote(playerId: string, emote: Emote): void {
    const shown = { key: this.emoteCount++, playerId, emote };
    this.store.setState(({ emotes }) => ({ emotes: [...emotes, shown] }));
    setTimeout(() => {
      this.store.setState(({ emotes }) => ({ emotes: emotes.filter((each) => each !== shown) }));
    }, EMOTE_MS);
  }

  private noteLive(isLive: boolean): void {
    this.isLive = isLive;
    if (isLive) {
      this.catchUp();
    } else {
      this.store.setState({ presence: {} });
      this.schedule();
    }
  }

  private notePresence(ids: readonly string[]): void {
    const { presence, party } = this.store.getState();
    const known = [...Object.keys(presence), ...ids];
    this.store.setState({
      presence: Object.fromEntries(known.map((id) => [id, ids.includes(id)])),
    });
    if (party.members.some(({ id, isAway }) => isAway && ids.includes(id))) {
      this.refresh();
    }
    this.schedule();
  }

  /** Plans the next read that no event will ask for. With everybody on the channel there is none. */
  private schedule(): void {
    clearTimeout(this.timer);
    const { party, presence, clockOffset, failure } = this.store.getState();
    if (this.signal.aborted || (failure && !isOutage(failure))) {
      return;
    }
    const missing = party.members.filter(({ id }) => id !== this.playerId && !presence[id]);
    const times = [party.wakeAt, party.expiresAt, ...missing.map(({ checkAt }) => checkAt)];
    const untilDue = Math.min(...times.filter((time) => time !== null)) - clockOffset - Date.now();
    const isPolling = failure !== null || !this.isLive;
    const delay = isPolling ? POLL_MS : Math.max(untilDue, 0) + Math.random() * JITTER_MS;
    this.timer = setTimeout(() => this.wake(isPolling), delay);
  }

  private wake(isPolling: boolean): void {
    if (!isPolling) {
      this.refresh();
    } else if (!document.hidden) {
      this.catchUp();
    }
  }
}
