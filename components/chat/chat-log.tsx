import { EllipsisVertical, Flag, Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentType } from 'react';
import { useStore } from 'zustand';
import { ReadFailure } from '@/components/ui/read-failure';
import type { ChatSession } from '@/lib/platform/browser/chat-session';
import type { ChatMessage } from '@/lib/platform/chat/contract';
import { MessageText } from './emotes';

const ACTION =
  'inline-flex min-h-9 items-center gap-1.5 rounded-lg px-2 font-semibold text-muted text-xs -outline-offset-3 hover:bg-night-600 hover:text-cream [&>svg]:size-4';

interface ChatLogProps<Message extends ChatMessage> {
  readonly session: ChatSession<Message>;
  readonly className: string;
  /** In place of the plain name. */
  readonly author?: ComponentType<Message>;
}

export function ChatLog<Message extends ChatMessage>(props: ChatLogProps<Message>) {
  const { session, className, author: Author = Name } = props;
  const t = useTranslations('chat');
  const { messages, muted, reportedIds, readFailure } = useStore(session.store);

  const lineOf = (message: Message) => (
    <span className="wrap-anywhere block overflow-hidden">
      <Author {...message} /> <MessageText text={message.text} />
    </span>
  );

  // A reversed column stays scrolled to its end as it grows.
  return (
    <div
      role="log"
      aria-label={t('messages')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={`flex flex-col-reverse overflow-y-auto rounded-lg text-sm ${className}`}
    >
      <div className="flex grow flex-col justify-end">
        {messages.length + muted.length === 0 && !readFailure && (
          <p className="m-auto px-4 text-center text-muted">{t('empty')}</p>
        )}
        {messages.map((message) =>
          message.isMine ? (
            <p key={message.id} className="p-1.5">
              {lineOf(message)}
            </p>
          ) : (
            <details key={message.id} className="rounded-lg open:bg-night-700">
              <summary className="flex list-none justify-between gap-1 rounded-lg px-1.5 py-1.5 -outline-offset-3 hover:bg-night-700">
                {lineOf(message)}
                <EllipsisVertical className="mt-0.5 size-4 shrink-0 text-night-500" />
              </summary>
              <button
                type="button"
                className={ACTION}
                onClick={() => session.mute(message.id, true)}
              >
                <VolumeX />
                {t('mute')}
              </button>
              <button type="button" className={ACTION} onClick={() => session.report(message.id)}>
                <Flag />
                {t(reportedIds.includes(message.id) ? 'reported' : 'report')}
              </button>
            </details>
          ),
        )}
        {muted.map(({ name, messageId }) => (
          <button
            key={messageId}
            type="button"
            className={ACTION}
            onClick={() => session.mute(messageId, false)}
          >
            <Volume2 />
            {t('unmute', { name })}
          </button>
        ))}
        <ReadFailure
          read={{ failure: readFailure, reload: () => session.refresh() }}
          text={t('unread')}
        />
      </div>
    </div>
  );
}

function Name({ name }: ChatMessage) {
  return <bdi className="font-bold">{name}</bdi>;
}
