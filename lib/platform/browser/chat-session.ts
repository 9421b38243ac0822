import { createStore } from 'zustand/vanilla';
import type { Chat, ChatMessage } from '../chat/contract';
import { type Emote, emoteText } from '../chat/emotes';
import type { Failure, Reply } from './http';
import { serially } from './serial';

export interface ChatRoutes<Message> {
  read(): Promise<Reply<Chat<Message>>>;
  send(text: string): Promise<Reply<unknown>>;
  mute(messageId: number, muted: boolean): Promise<Reply<unknown>>;
  report(messageId: number): Promise<Reply<unknown>>;
}

export interface ChatState<Message> extends Chat<Message> {
  /** What the player has typed, which outlasts the form. */
  readonly draft: string;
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
    draft: '',
    failure: null,
    readFailure: null,
    reportedIds: [],
  }));

  constructor(private readonly routes: ChatRoutes<Message>) {}

  readonly refresh = serially(async () => {
    const reply = await this.routes.read();
    this.store.setState(reply.ok ? { ...reply.data, readFailure: null } : { readFailure: reply });
  });

  /** A draft that is refused or does not arrive comes back, and the reason shows as `failure`. */
  async send(): Promise<void> {
    const text = this.store.getState().draft;
    this.store.setState({ draft: '' });
    if (text.trim() && !(await this.settle(this.routes.send(text)))) {
      this.store.setState(({ draft }) => ({ draft: `${text} ${draft}`.trim() }));
    }
  }

  sendEmote(emote: Emote): Promise<boolean> {
    return this.settle(this.routes.send(emoteText(emote)));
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
