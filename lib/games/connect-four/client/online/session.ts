import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import { isOutage, pause, type Reply } from '@/lib/platform/browser/http';
import { checkNews } from '@/lib/platform/browser/news';
import { onPageBack, onPageHidden } from '@/lib/platform/browser/page-life';
import { usePlayer } from '@/lib/platform/browser/player';
import type { ChatEvent, Game, PublicGame } from '../../contract';
import { nextTask, type Task } from './agenda';
import { api, client, type PlayerAction } from './api';
import { type GameChat, openChat } from './chat-session';
import { connect, type RelayState } from './connection';
import { hasChat, hasClaimed, INITIAL_STATE, needsChannel, type OnlineState } from './state';

const MOVE_RETRY_MS = 1500;

/** Keeps one online game in step with the server, until `signal` aborts. */
export class OnlineSession {
  readonly store = createStore<OnlineState>(() => INITIAL_STATE);
  readonly chat: GameChat;

  private timer: number | undefined;
  private channel: AbortController | undefined;
  private quietReads = 0;
  private claims = 0;
  /** The server knows that this player has seen the running game. */
  private hasArrived = false;
  /** When this page learnt of the current ply, by `performance.now()`. */
  private plySeenAt = 0;

  constructor(
    private readonly id: string,
    private readonly signal: AbortSignal,
  ) {
    this.chat = openChat(id);
    this.store.subscribe(() => this.plan());
    onPageBack(() => this.read(), signal);
    onPageHidden(() => this.plan(), signal);
    signal.addEventListener('abort', () => this.plan());
    this.read();
  }

  private get state(): OnlineState {
    return this.store.getState();
  }

  /** The disc falls at once. It is sent until the server answers, and taken back if refused. */
  async drop(column: number): Promise<void> {
    const { game, pending } = this.state;
    if (!game || pending) {
      return;
    }
    const move = { column, ply: game.ply, thinkMs: Math.round(performance.now() - this.plySeenAt) };
    const input = { params: { id: this.id }, body: move, idempotencyKey: nanoid(), attempts: 1 };
    this.store.setState({ pending: move, failure: null });

    while (this.state.pending === move && !this.signal.aborted) {
      const reply = this.take(await client.post('/api/connect-four/games/{id}/drop', input));
      if (!reply.ok && !isOutage(reply)) {
        this.store.setState({ pending: null, failure: reply });
        return this.read();
      }
      await pause(MOVE_RETRY_MS);
    }
  }

  /** False if the server refused or did not answer, which then shows as `failure`. */
  act(action: PlayerAction): Promise<boolean> {
    return this.request(api.act(this.id, action));
  }

  allowWatching(isAllowed: boolean): Promise<boolean> {
    return this.request(api.allowWatching(this.id, isAllowed));
  }

  private async request(sent: Promise<Reply<Game>>): Promise<boolean> {
    const reply = this.take(await sent);
    this.store.setState({ failure: reply.ok ? null : reply });
    return reply.ok;
  }

  /** Offers a rematch, or accepts the one on offer. */
  async joinRematch(): Promise<void> {
    const { game } = this.state;
    const seatName = game?.players.find(({ playerTag }) => playerTag === game.you)?.name;
    const name = usePlayer.getState().player?.hasChosenName ? undefined : seatName;
    if (game?.ended?.replayGameCode) {
      const reply = await api.join(game.ended.replayGameCode, name);
      this.store.setState({ failure: reply.ok ? null : reply });
      await this.read();
    }
  }

  private async read(): Promise<void> {
    // Reading would tell the server that the player has seen the game, and nobody is looking.
    if (this.signal.aborted || (document.hidden && !this.hasArrived)) {
      return;
    }
    const { game, isOffline } = this.state;
    // While we could not reach the server, the opponent may have tried in vain too.
    const isClaimVoid = isOffline && game && hasClaimed(game);
    const reply = this.take(
      await (isClaimVoid ? api.act(this.id, 'withdraw-claim', { attempts: 1 }) : api.read(this.id)),
    );
    if (!reply.ok && !isOutage(reply)) {
      this.store.setState({ failure: reply, ...(reply.code === 'watching_off' && { game: null }) });
    }
  }

  private async claim(): Promise<void> {
    this.claims++;
    const reply = this.take(await api.act(this.id, 'claim-absence', { attempts: 1 }));
    this.store.setState({ isOpponentOnTheWay: !reply.ok && reply.code === 'opponent_not_arrived' });
  }

  /** Notes what an answer says about the game and about the connection. */
  private take(reply: Reply<Game>): Reply<Game> {
    if (reply.ok) {
      this.hasArrived ||= reply.data.state !== 'Lobby';
      const { failure } = this.state;
      this.store.setState({
        isOffline: false,
        failure: failure && isOutage(failure) ? null : failure,
        clockOffsetMs: reply.data.serverTime - Date.now(),
      });
      this.show(reply.data);
    } else {
      this.store.setState({ isOffline: isOutage(reply) });
    }
    return reply;
  }

  private hear(name: string, data: unknown): void {
    if (name === 'ChatPosted') {
      this.hearChat(data as ChatEvent);
    } else if (name !== 'Changed') {
      this.hearGame(data as PublicGame);
    } else if ((data as Pick<Game, 'version'>).version > (this.state.game?.version ?? 0)) {
      this.store.setState({ failure: null });
      this.catchUp();
    }
  }

  /** A hidden page must learn of the start, to call its player, but has not seen the game by that. */
  private async catchUp(): Promise<void> {
    if (document.hidden && !this.hasArrived) {
      const reply = await api.peek(this.id);
      reply.ok && this.hearGame(reply.data);
    } else {
      await this.read();
    }
  }

  /** The event carries the whole game, so it makes up for a missed one. */
  private hearGame(event: PublicGame): void {
    const { game } = this.state;
    if (!game || event.version <= game.version) {
      return;
    }
    this.store.setState({ failure: null });
    this.show({
      ...game,
      ...event,
      previousGameId: game.previousGameId,
      tournamentId: game.tournamentId,
    });
    const mustShowUp =
      event.state === 'Running' && (!this.hasArrived || event.absence?.playerTag === game.you);
    if (game.you && mustShowUp) {
      this.read();
    }
  }

  /** Answers and events may overtake each other; the higher version wins. */
  private show(game: Game): void {
    const { game: shown, pending } = this.state;
    if (shown && game.version <= shown.version && game.you === shown.you) {
      return;
    }
    this.quietReads = 0;
    if (game.ply !== shown?.ply) {
      this.plySeenAt = performance.now();
    }
    if (game.you && game.ended && shown?.state === 'Running') {
      checkNews();
      // Only a read finds out that the opponent has been blocked or deleted, and closes the rematch.
      this.read();
    }
    // The end shows the players what watchers wrote, and without the relay nothing tells of a message.
    if (hasChat(game) && (game.state !== shown?.state || this.state.relay === 'down')) {
      this.chat.refresh();
    }
    const hasOpponentMoved = game.ply > (shown?.ply ?? 0) && game.currentTurn === game.you;
    if (hasOpponentMoved) {
      this.store.setState({ isOpponentOnTheWay: false });
    }
    const isStillPending = game.state === 'Running' && game.ply === pending?.ply;
    this.store.setState({ game, pending: isStillPending ? pending : null });
  }

  /** Runs after every change of state, and makes none: keeps the channel right, and one timer set. */
  private plan(): void {
    const { game } = this.state;
    const { quietReads, claims, signal } = this;
    const isVisible = !document.hidden;
    if (signal.aborted || !game || !needsChannel(game, isVisible)) {
      this.channel?.abort();
      this.channel = undefined;
    } else {
      this.channel ??= this.openChannel(game.you !== null);
    }

    clearTimeout(this.timer);
    const task = nextTask(this.state, { isVisible, now: Date.now(), quietReads, claims });
    if (task && !signal.aborted) {
      this.timer = window.setTimeout(() => this.run(task), task.delayMs);
    }
  }

  private run({ kind }: Task): void {
    if (kind === 'claim') {
      this.claim();
    } else {
      this.quietReads += Number(this.state.relay === 'live' && !this.state.isOffline);
      this.read();
    }
  }

  private openChannel(isSeated: boolean): AbortController {
    const life = new AbortController();
    connect(
      { id: this.id, isSeated },
      {
        onEvent: (name, data) => this.hear(name, data),
        onRelay: (relay) => this.noteRelay(relay),
        onCompany: (isOpponentHere) => this.noteCompany(isOpponentHere),
      },
      life.signal,
    );
    return life;
  }

  private hearChat({ playerTag }: ChatEvent): void {
    const { game } = this.state;
    const isHiddenFromMe = playerTag === null && game?.you && game.state === 'Running';
    if (!isHiddenFromMe) {
      this.chat.refresh();
    }
  }

  private noteRelay(relay: RelayState): void {
    this.store.setState(relay === 'live' ? { relay } : { relay, isOpponentHere: null });
    if (relay === 'live') {
      this.read();
      if (this.state.game && hasChat(this.state.game)) {
        this.chat.refresh();
      }
    }
  }

  private noteCompany(isOpponentHere: boolean): void {
    if (isOpponentHere) {
      this.claims = 0;
      this.store.setState({ isOpponentOnTheWay: false });
    }
    this.store.setState({ isOpponentHere });
  }
}
