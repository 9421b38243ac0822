import { createStore } from 'zustand/vanilla';
import type { Chat, ChatMessage } from '../chat/contract';
import type { Failure, Reply } from './http';
import { serially } from './serial';

export interface ChatRoutes<Message> {
  read(): Promise<Reply<Chat<Message>>>;
  send(text: string): Promise<Reply<unknown>>;
  mute(messageId: number, muted: boolean): Promise<Reply<unknown>>;
  report(messageId: number): Promise<Reply<unknown>>;
}

export interface ChatState<Message> extends Chat<Message> {
  /** Of the last write. */
  readonly failure: Failure | null;
  readonly readFailure: Failure | null;
  readonly reportedIds: readonly number[];
}

/** The chat of one game or party. Its owner says when there may be news. */
export class ChatSession<Message extends ChatMessage> {
  readonly store = createStore<ChatState<Message>>(() => ({
    messages: [],
    muted: [],
    failure: null,
    readFailure: null,
    reportedIds: [],
  }));

  constructor(private readonly routes: ChatRoutes<Message>) {}

  readonly refresh = serially(async () => {
    const reply = await this.routes.read();
    this.store.setState(reply.ok ? { ...reply.data, readFailure: null } : { readFailure: reply });
  });

  /** False if the message was refused or did not arrive, which then shows as `failure`. */
  send(text: string): Promise<boolean> {
    return this.settle(this.routes.send(text));
  }

  mute(messageId: number, muted: boolean): Promise<boolean> {
    return this.settle(this.routes.mute(messageId, muted));
  }

  async report(messageId: number): Promise<void> {
    if (await this.settle(this.routes.report(messageId))) {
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
}
