import { EllipsisVertical, Eye, Flag, Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { ReadFailure } from '@/components/ui/read-failure';
import type { ChatSession } from '@/lib/games/connect-four/client/online/chat-session';
import type { ChatMessage } from '@/lib/games/connect-four/contract';
import { Disc } from '../disc';
import { useShownName } from '../use-shown-name';

const ACTION =
  'inline-flex min-h-9 items-center gap-1.5 rounded-lg px-2 font-semibold text-muted text-xs -outline-offset-3 hover:bg-night-600 hover:text-cream [&>svg]:size-4';

export function ChatLog({ session, className }: { session: ChatSession; className: string }) {
  const t = useTranslations('connect-four.chat');
  const { messages, muted, reportedIds, readFailure } = useStore(session.store);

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
              <Line {...message} />
            </p>
          ) : (
            <details key={message.id} className="rounded-lg open:bg-night-700">
              <summary className="flex list-none justify-between gap-1 rounded-lg px-1.5 py-1.5 -outline-offset-3 hover:bg-night-700">
                <Line {...message} />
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

function Line({ name, playerTag, text }: ChatMessage) {
  const t = useTranslations('connect-four.chat');
  const shownName = useShownName();
  const icon = 'mr-1.5 inline size-4 align-[-0.2em]';
  return (
    <span className="wrap-anywhere block overflow-hidden">
      {playerTag ? (
        <Disc tag={playerTag} className={icon} />
      ) : (
        <Eye role="img" aria-label={t('watcher')} className={`${icon} text-muted`} />
      )}
      <bdi className="font-bold">{shownName(name)}</bdi> <bdi>{text}</bdi>
    </span>
  );
}
