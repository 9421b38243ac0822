import { clsx } from 'clsx';
import { Flame, Frown, Heart, Laugh, PartyPopper, Sparkles } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { isSecondClick } from '@/components/ui/stray-presses';
import { EMOTES, type Emote, emoteIn } from '@/lib/platform/chat/emotes';

const LOOKS = {
  laugh: { Icon: Laugh, colour: 'bg-warn' },
  cheer: { Icon: PartyPopper, colour: 'bg-good' },
  love: { Icon: Heart, colour: 'bg-[#f59bff]' },
  fire: { Icon: Flame, colour: 'bg-[#ff7a66]' },
  wow: { Icon: Sparkles, colour: 'bg-[#5fd6e8]' },
  groan: { Icon: Frown, colour: 'bg-muted' },
} as const satisfies Record<Emote, object>;

export function EmoteIcon({ emote, className }: { emote: Emote; className: string }) {
  const { Icon, colour } = LOOKS[emote];
  return (
    <span
      className={clsx(
        'inline-grid shrink-0 place-items-center rounded-full text-night-950',
        colour,
        className,
      )}
    >
      <Icon className="size-3/5" strokeWidth={2.5} />
    </span>
  );
}

export function EmoteButtons({ onSend }: { onSend(emote: Emote): void }) {
  const t = useTranslations('chat.emotes');
  return (
    <div className="flex justify-between">
      {EMOTES.map((emote) => (
        <button
          key={emote}
          type="button"
          aria-label={t(emote)}
          title={t(emote)}
          onClick={(event) => isSecondClick(event) || onSend(emote)}
          className="grid h-11 flex-1 place-items-center rounded-xl transition-transform hover:scale-110 active:scale-90"
        >
          <EmoteIcon emote={emote} className="size-9" />
        </button>
      ))}
    </div>
  );
}

/** A chat message's words, or its emote. */
export function MessageText({ text }: { text: string }) {
  const t = useTranslations('chat.emotes');
  const emote = emoteIn(text);
  return emote ? (
    <>
      <EmoteIcon emote={emote} className="size-6 align-middle" />
      <span className="sr-only">{t(emote)}</span>
    </>
  ) : (
    <bdi>{text}</bdi>
  );
}
