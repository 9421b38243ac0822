import { createStore } from 'zustand/vanilla';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import type { Challenge, StandingChange } from '../contract';
import { compareResults } from '../rules/progress';
import { api } from './api';

export interface StandingsState {
  readonly challenge: Challenge | null;
  readonly failure: Failure | null;
  /** Whether another player has the challenge open. */
  readonly hasCompany: boolean;
}

/** A challenge with its standings, kept live if it is a shared one. Without an id, today's. */
export class Standings {
  readonly store = createStore<StandingsState>(() => ({
    challenge: null,
    failure: null,
    hasCompany: false,
  }));

  private isListening = false;

  constructor(
    private readonly id: string | undefined,

    private readonly signal: AbortSignal,
  ) {
    onPageBack(() => this.refresh(), signal);
  }

  async refresh(): Promise<Reply<Challenge>> {
    const reply = await (this.id ? api.challenge(this.id) : api.daily());
    if (!reply.ok) {
      this.store.setState({ failure: reply });
      return reply;
    }
    // An event may have overtaken this answer.
    const known = this.store.getState().challenge;
    const changes = known?.id === reply.data.id && this.isListening ? known.entries : [];
    this.store.setState({ challenge: changes.reduce(withChange, reply.data), failure: null });
    if (reply.data.endsAt === null) {
      this.listen(reply.data.id);
    }
    return reply;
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
        onEvent: (_name, change) =>
          this.store.setState(({ challenge }) => ({
            challenge: challenge && withChange(challenge, change as StandingChange),
          })),
        onLive: (isLive) => (isLive ? this.refresh() : this.store.setState({ hasCompany: false })),
        onCompany: (hasCompany) => this.store.setState({ hasCompany }),
      },
      this.signal,
    );
  }
}

/** The challenge with one entry brought up to date, unless the change is older than the entry. */
export function withChange(challenge: Challenge, change: StandingChange): Challenge {
  const { attemptId, isFinished, moveCount } = change;
  const known = challenge.entries.find((entry) => entry.attemptId === attemptId);
  if (known && (known.isFinished || (!isFinished && moveCount <= known.moveCount))) {
    return challenge;
  }
  const others = challenge.entries.filter((entry) => entry !== known);
  const sorted = [...others, { ...change, isMe: attemptId === challenge.me?.attemptId }].sort(
    compareResults,
  );
  const entries = sorted.map((entry) => ({
    ...entry,
    rank: 1 + sorted.findIndex((other) => compareResults(other, entry) === 0),
  }));
  return { ...challenge, entries, me: entries.find(({ isMe }) => isMe) ?? challenge.me };
}
