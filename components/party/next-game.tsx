import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Picture } from '@/components/shell/picture';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { ReadFailure } from '@/components/ui/read-failure';
import { BlockNotice } from './block-notice';
import { useParty } from './context';
import { useOffers } from './use-offers';
import { usePartyChange } from './use-party-change';

/** What the host has chosen, for everybody else. */
export function NextGame() {
  const t = useTranslations('party.next');
  const titleOf = useTranslations('titles');
  const { party, me } = useParty();
  const offers = useOffers();
  const { setOwn, failure } = usePartyChange();
  const offer = offers.data?.find(({ game }) => game === party.game) ?? offers.data?.[0];
  const host = party.members.find(({ id }) => id === party.hostId);

  return (
    <Panel title={t('title')} text={host && t('chooser', { name: host.name })}>
      {offer && (
        <div
          data-game={offer.game}
          className="grid items-center gap-x-5 gap-y-3 sm:not-short:grid-cols-[2fr_3fr]"
        >
          <Picture
            src={`/pictures/${offer.game}.webp`}
            alt=""
            width={1280}
            height={800}
            className="w-full rounded-2xl object-cover max-sm:h-24 short:hidden"
          />
          <div>
            <h3 className="title text-4xl text-accent">{titleOf(offer.game)}</h3>
            <p className="mt-1 text-muted text-sm short:hidden">{offer.summary}</p>
          </div>
        </div>
      )}
      <ReadFailure read={offers} text={t('unread')} />
      <BlockNotice />
      <FailureNotice failure={failure} />
      {me?.isWatching && (
        <Button onClick={() => setOwn({ isWatching: false })}>{t('playAgain')}</Button>
      )}
      {me?.isWatching === false && (
        <Button
          key={String(me.isReady)}
          aria-pressed={me.isReady}
          look={me.isReady ? 'secondary' : 'primary'}
          onClick={() => setOwn({ isReady: !me.isReady })}
        >
          {me.isReady && <Check className="text-good" />}
          {t(me.isReady ? 'isReady' : 'ready')}
        </Button>
      )}
    </Panel>
  );
}
