import { createStore } from 'zustand/vanilla';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import type { Chat } from '../../contract';
import { client } from './api';

export interface ChatState extends Chat {
  /** Of the last write. */
  readonly failure: Failure | null;
  readonly readFailure: Failure | null;
  readonly reportedIds: readonly number[];
}

/** The chat of one game. Its owner says when there may be news. */
export class ChatSession {
  readonly store = createStore<ChatState>(() => ({
    messages: [],
    muted: [],
    failure: null,
    readFailure: null,
    reportedIds: [],
  }));

  private reading: Promise<void> | undefined;
  private isStale = false;

  constructor(private readonly gameId: string) {}

  /** One read at a time; news that comes meanwhile leads to one more. */
  refresh(): Promise<void> {
    this.isStale = true;
    this.reading ??= this.catchUp();
    return this.reading;
  }

  /** False if the message was refused or did not arrive, which then shows as `failure`. */
  send(text: string): Promise<boolean> {
    return this.settle(
      client.post('/api/connect-four/games/{id}/chat', {
        params: { id: this.gameId },
        body: { text },
      }),
    );
  }

  mute(messageId: number, muted: boolean): Promise<boolean> {
    return this.settle(
      client.post('/api/connect-four/games/{id}/chat/{messageId}/mute', {
        params: { id: this.gameId, messageId },
        body: { muted },
      }),
    );
  }

  async report(messageId: number): Promise<void> {
    const reporting = client.post('/api/connect-four/games/{id}/chat/{messageId}/report', {
      params: { id: this.gameId, messageId },
      body: {},
    });
    if (await this.settle(reporting)) {
      this.store.setState(({ reportedIds }) => ({ reportedIds: [...reportedIds, messageId] }));
    }
  }

  private async settle(request: Promise<Reply<unknown>>): Promise<boolean> {
    const reply = await request;
    this.store.setState({ failure: reply.ok ? null : reply });
    if (reply.ok) {
      this.refresh();
    }
    return reply.ok;
  }

  private async catchUp(): Promise<void> {
    while (this.isStale) {
      this.isStale = false;
      const reply = await client.get('/api/connect-four/games/{id}/chat', {
        params: { id: this.gameId },
      });
      this.store.setState(reply.ok ? { ...reply.data, readFailure: null } : { readFailure: reply });
    }
    this.reading = undefined;
  }
}
