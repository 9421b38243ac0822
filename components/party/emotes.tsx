import { clsx } from 'clsx';
import { Flame, Frown, Heart, Laugh, PartyPopper, Sparkles } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { FailureNotice } from '@/components/ui/notice';
import type { Failure } from '@/lib/platform/browser/http';
import { EMOTES, type Emote } from '@/lib/platform/parties/terms';
import { useParty, useSession } from './context';

const LOOKS = {
  laugh: { Icon: Laugh, colour: 'bg-warn' },
  cheer: { Icon: PartyPopper, colour: 'bg-good' },
  love: { Icon: Heart, colour: 'bg-[#f59bff]' },
  fire: { Icon: Flame, colour: 'bg-[#ff7a66]' },
  wow: { Icon: Sparkles, colour: 'bg-[#5fd6e8]' },
  groan: { Icon: Frown, colour: 'bg-muted' },
} as const satisfies Record<Emote, object>;

const SHOWN_AT_ONCE = 4;

export function EmoteIcon({ emote, className }: { emote: Emote; className: string }) {
  const { Icon, colour } = LOOKS[emote];
  return (
    <span
      className={clsx(
        'grid shrink-0 place-items-center rounded-full text-night-950',
        colour,
        className,
      )}
    >
      <Icon className="size-3/5" strokeWidth={2.5} />
    </span>
  );
}

export function EmoteBar() {
  const t = useTranslations('party.emotes');
  const session = useSession();
  const [failure, setFailure] = useState<Failure | null>(null);

  async function send(emote: Emote): Promise<void> {
    const reply = await session.sendEmote(emote);
    setFailure(reply.ok ? null : reply);
  }

  return (
    <>
      <div className="flex justify-between">
        {EMOTES.map((emote) => (
          <button
            key={emote}
            type="button"
            aria-label={t(emote)}
            title={t(emote)}
            onClick={() => send(emote)}
            className="grid h-11 flex-1 place-items-center rounded-xl transition-transform hover:scale-110 active:scale-90"
          >
            <EmoteIcon emote={emote} className="size-9" />
          </button>
        ))}
      </div>
      <FailureNotice failure={failure} />
    </>
  );
}

export function FloatingEmotes() {
  const t = useTranslations('party.emotes');
  const { session, party } = useParty();
  const emotes = useStore(session.store, (state) => state.emotes);
  return (
    <div
      role="log"
      aria-label={t('title')}
      className="pointer-events-none fixed inset-x-3 top-2 z-20 flex flex-wrap justify-center gap-2"
    >
      {emotes.slice(-SHOWN_AT_ONCE).map(({ key, playerId, emote }) => (
        <p
          key={key}
          className="flex animate-rise items-center gap-2 rounded-full border border-night-600 bg-night-950 p-1 pr-4 font-bold"
        >
          <EmoteIcon emote={emote} className="size-10" />
          <bdi className="max-w-40 truncate">
            {party.members.find(({ id }) => id === playerId)?.name}
          </bdi>
          <span className="sr-only">{t(emote)}</span>
        </p>
      ))}
    </div>
  );
}
