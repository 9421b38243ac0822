import { Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { EmoteIcon } from '@/components/chat/emotes';
import { ButtonLink, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { hudPress } from '@/components/ui/hud-press';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { ConnectionNotice } from './connection-notice';
import { useParty, useSession } from './context';
import { EndRound } from './end-round';
import { PartyChat } from './party-chat';
import { Standings } from './standings';

/** News shows on the button itself, so that nothing covers play. */
export function SheetButton({ onClick }: { onClick(): void }) {
  const t = useTranslations('party');
  const { store, chat } = useSession();
  const emote = useStore(store, ({ emotes }) => emotes.at(-1));
  const readId = useStore(store, ({ readMessageId }) => readMessageId);
  const hasNews = useStore(chat.store, ({ messages }) =>
    messages.some(({ id, isMine }) => id > readId && !isMine),
  );
  return (
    <span className="pointer-events-auto relative inline-block shrink-0 rounded-xl bg-night-950/60">
      <IconButton label={t(hasNews ? 'sheet.news' : 'title')} {...hudPress(onClick)}>
        {emote ? (
          <EmoteIcon key={emote.key} emote={emote.emote} className="size-9 animate-rise" />
        ) : (
          <Users />
        )}
      </IconButton>
      {hasNews && (
        <span className="pointer-events-none absolute top-1.5 right-1.5 size-2.5 rounded-full bg-accent" />
      )}
    </span>
  );
}

export function PartySheet({ onClose }: { onClose(): void }) {
  const t = useTranslations('party');
  const { round, code } = useParty().party;
  return (
    <Dialog title={t('title')} isWide onClose={onClose}>
      <ConnectionNotice />
      <div className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-3">
          {round && <Standings round={round} />}
          <div className="mt-auto flex flex-wrap gap-3 *:flex-auto">
            <ButtonLink href={partyAddresses.party(code)} replace>
              {t('sheet.toParty')}
            </ButtonLink>
            <EndRound />
          </div>
        </div>
        <PartyChat />
      </div>
    </Dialog>
  );
}
