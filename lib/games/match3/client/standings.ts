import { createStore } from 'zustand/vanilla';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { SECOND } from '@/lib/platform/time';
import type { Challenge, StandingChange } from '../contract';
import { compareResults, withRanks } from '../rules/progress';
import { api } from './api';

const POLL_INTERVAL = 5 * SECOND;
const SHORTEST_REPORT_PAUSE = 3 * SECOND;

export interface StandingsState {
  readonly challenge: Challenge | null;
  readonly failure: Failure | null;
  /** Whether another player has the challenge open. */
  readonly hasCompany: boolean;
  /** Whether the relay tells of changes. */
  readonly isLive: boolean;
}

/** A challenge with its standings, kept live. */
export class Standings {
  readonly store = createStore<StandingsState>(() => ({
    challenge: null,
    failure: null,
    hasCompany: false,
    isLive: false,
  }));

  private isListening = false;
  private ownAttemptId: string | undefined;
  private pollTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly signal: AbortSignal,
  ) {
    onPageBack(() => this.refresh(), signal);
  }

  async refresh(): Promise<Reply<Challenge>> {
    const reply = await api.challenge(this.id);
    this.pollLater(reply);
    if (!reply.ok) {
      this.store.setState({ failure: reply });
      return reply;
    }
    // An event may have overtaken this answer.
    const known = this.store.getState().challenge;
    const changes = known?.id === reply.data.id && this.isListening ? known.entries : [];
    const challenge = withOwn(changes.reduce(withChange, reply.data), this.ownAttemptId);
    this.store.setState({ challenge, failure: null });
    if (reply.data.endsAt === null) {
      this.listen(reply.data.id);
    }
    return reply;
  }

  /** Events do not say whose they are, and standings read before an attempt do not know it. */
  setOwnAttempt(attemptId: string): void {
    if (attemptId !== this.ownAttemptId) {
      this.ownAttemptId = attemptId;
      this.update((challenge) => challenge);
    }
  }

  private update(change: (challenge: Challenge) => Challenge): void {
    this.store.setState(({ challenge }) => ({
      challenge: challenge && withOwn(change(challenge), this.ownAttemptId),
    }));
  }

  /** Only while the relay is down and the page visible. A change of either refreshes anyway. */
  private pollLater(last?: Reply<Challenge>): void {
    const challenge = last?.ok ? last.data : this.store.getState().challenge;
    const isGone = last?.ok === false && last.status === 404;
    clearTimeout(this.pollTimer);
    if (challenge?.endsAt === null && !isGone) {
      this.pollTimer = setTimeout(() => {
        if (!this.store.getState().isLive && !document.hidden && !this.signal.aborted) {
          this.refresh();
        }
      }, POLL_INTERVAL);
    }
  }

  private setLive(isLive: boolean): void {
    const wasLive = this.store.getState().isLive;
    this.store.setState(isLive ? { isLive } : { isLive, hasCompany: false });
    if (isLive) {
      this.refresh();
    } else if (wasLive) {
      this.pollLater();
    }
  }

  private async listen(id: string): Promise<void> {
    if (this.isListening) {
      return;
    }
    this.isListening = true;
    // Ably's SDK is large, and most visitors never need it.
    const channel = await import('@/lib/platform/browser/channel').catch(() => undefined);
    this.isListening = channel !== undefined;
    channel?.listen(
      { game: 'match3', id, isSeated: true },
      {
        onEvent: (name, change) =>
          name === 'Changed'
            ? this.refresh()
            : this.update((challenge) => withChange(challenge, change as StandingChange)),
        onLive: (isLive) => this.setLive(isLive),
        onPresence: (others) => this.store.setState({ hasCompany: others.length > 0 }),
      },
      this.signal,
    );
  }
}

export function kindOf({ authorScore }: Challenge) {
  return authorScore === null ? 'challenge' : 'ownLevel';
}

/** Without the relay nobody is known to be present, but whoever is in mid-game may be polling. */
export function isWatched({ challenge, hasCompany, isLive }: StandingsState): boolean {
  const hasRival = challenge?.entries.some(({ isMe, isFinished }) => !isMe && !isFinished);
  return hasCompany || (!isLive && hasRival === true);
}

/**
 * How long a page waits between reports of its moves, in ms; null while nobody would see them.
 * Each goes to every player, so a second per player keeps the channel to about one a second.
 */
export function reportPause(state: StandingsState): number | null {
  const playing = state.challenge?.entries.filter(({ isFinished }) => !isFinished).length ?? 0;
  return isWatched(state) ? Math.max(SHORTEST_REPORT_PAUSE, playing * SECOND) : null;
}

function withOwn(challenge: Challenge, attemptId: string | undefined): Challenge {
  const entries = challenge.entries.map((entry) =>
    entry.attemptId === attemptId ? { ...entry, isMe: true } : entry,
  );
  return { ...challenge, entries, me: entries.find(({ isMe }) => isMe) ?? challenge.me };
}

/** The challenge with one entry brought up to date, unless the change is older than the entry. */
export function withChange(challenge: Challenge, change: StandingChange): Challenge {
  const { attemptId, isFinished, moveCount } = change;
  const known = challenge.entries.find((entry) => entry.attemptId === attemptId);
  if (known && (known.isFinished || (!isFinished && moveCount <= known.moveCount))) {
    return challenge;
  }
  const others = challenge.entries.filter((entry) => entry !== known);
  const entries = withRanks([...others, { ...change, isMe: false }], compareResults);
  return withOwn({ ...challenge, entries }, challenge.me?.attemptId);
}
