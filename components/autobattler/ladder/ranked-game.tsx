import { clsx } from 'clsx';
import { Flag, Trophy, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, ButtonLink } from '@/components/ui/button';
import { addresses } from '@/lib/games/autobattler/addresses';
import { client } from '@/lib/games/autobattler/client/api';
import { tierOf } from '@/lib/games/autobattler/content/ladder';
import { useGame, usePlay } from '../context';
import { VariantContext } from '../variant';
import { SoloButton } from './solo-button';
import { RatingCard, TierEmblem } from './tier';

const PARTS = { badge: <Badge />, exits: <Exits />, onward: <Onward />, whileOut: <WhileOut /> };

/** Puts the ladder's parts into a game's screens. */
export default function RankedGame({ children }: { children: ReactNode }) {
  return <VariantContext value={PARTS}>{children}</VariantContext>;
}

function useRatings() {
  const ranked = useGame(({ state }) => state.ranked);
  const before = ranked?.rating ?? 0;
  return { before, after: ranked?.new_rating ?? before };
}

function Badge() {
  const t = useTranslations('autobattler.ranked');
  return (
    <span className="flex items-center gap-1 self-center px-2 font-semibold text-muted text-xs">
      <TierEmblem tier={tierOf(useRatings().before)} className="size-6" />
      {t('badge')}
    </span>
  );
}

function Exits() {
  const t = useTranslations('autobattler.ranked');
  const { session } = usePlay();
  const { game_id, placement, opponents } = useGame(({ latest }) => latest);
  const [isAsking, setAsking] = useState(false);
  const worstOpen = 1 + opponents.filter((opponent) => opponent.placement === null).length;

  async function resign() {
    const reply = await client.post('/api/autobattler/games/{game_id}/action', {
      params: { game_id },
      body: { action: 'resign' },
    });
    // Also after a refusal: the game may have ended in another tab.
    const read = await session.refresh();
    return read.ok && read.data.placement !== null ? read : reply;
  }

  return (
    <>
      <ButtonLink href={addresses.ladder} className={placement ? 'col-span-full' : undefined}>
        {t('title')}
      </ButtonLink>
      {placement === null && (
        <Button onClick={() => setAsking(true)}>
          <Flag className="max-[22.5rem]:hidden" />
          {t('resign')}
        </Button>
      )}
      {isAsking && (
        <ActionDialog
          title={t('resignTitle')}
          text={t('resignText', { placement: placement ?? worstOpen })}
          submit={t('resign')}
          isDestructive
          action={resign}
          onDone={() => {
            session.endFight();
            session.setPaused(false);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Change() {
  const t = useTranslations('autobattler.ranked');
  const { before, after } = useRatings();
  const hasFallen = after < before;
  return (
    <b className={clsx('text-xl tabular-nums', hasFallen ? 'text-bad' : 'text-good')}>
      <span className="sr-only">{t('change')} </span>
      {hasFallen ? '−' : '+'}
      {Math.abs(after - before)}
    </b>
  );
}

function Onward() {
  const t = useTranslations('autobattler.ranked');
  const isShared = useGame(({ state }) => state.table !== null);
  const { before, after } = useRatings();
  const tier = tierOf(after);
  return (
    <div className="panel mx-auto grid w-full max-w-md gap-3 p-4">
      {tier !== tierOf(before) && (
        <p
          className={clsx(
            'title text-center text-3xl',
            after > before ? 'text-warn' : 'text-muted',
          )}
        >
          {t(after > before ? 'promoted' : 'demoted', { tier: t(`tiers.${tier}`) })}
        </p>
      )}
      <RatingCard rating={after}>
        <Change />
      </RatingCard>
      <div className="grid grid-cols-[1fr_auto] gap-3">
        {isShared ? (
          <ButtonLink look="primary" href={addresses.pairing}>
            <Users />
            {t('again')}
          </ButtonLink>
        ) : (
          <SoloButton>{t('again')}</SoloButton>
        )}
        <ButtonLink href={addresses.ladder}>{t('title')}</ButtonLink>
      </div>
    </div>
  );
}

function WhileOut() {
  const t = useTranslations('autobattler.ranked');
  const { after } = useRatings();
  return (
    <div className="flex items-center gap-2">
      <TierEmblem tier={tierOf(after)} className="size-9" />
      <b className="text-xl tabular-nums">{after}</b>
      <Change />
      <ButtonLink href={addresses.ladder}>
        <Trophy />
        {t('title')}
      </ButtonLink>
    </div>
  );
}
