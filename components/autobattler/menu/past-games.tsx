import { clsx } from 'clsx';
import { Hourglass } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, PageLink } from '@/components/ui/button';
import { ReadFailure } from '@/components/ui/read-failure';
import { HoppingDots } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/autobattler/addresses';
import { client } from '@/lib/games/autobattler/client/api';
import type { GameList } from '@/lib/games/autobattler/contract';
import { labelOf } from '@/lib/games/autobattler/rules/calendar';
import { Token } from '../art';

export function PastGames() {
  const t = useTranslations('autobattler.past');
  return (
    <section aria-label={t('title')} className="grid grid-cols-1 gap-2">
      <h2 className="title text-3xl">{t('title')}</h2>
      <Page />
    </section>
  );
}

/** One page of games, and on demand the pages after it. */
function Page({ cursor }: { cursor?: string }) {
  const t = useTranslations('autobattler.past');
  const page = useRead(client.query('/api/autobattler/games', { query: { cursor } }));
  const [wantsMore, setWantsMore] = useState(false);

  if (!page.data) {
    return page.failure || page.isRetrying ? (
      <ReadFailure read={page} text={t('unread')} />
    ) : (
      <HoppingDots />
    );
  }
  const { games, cursor: next } = page.data;
  return (
    <>
      {games.length === 0 && !cursor && <p className="text-muted text-sm">{t('empty')}</p>}
      {games.map((game) => (
        <Entry key={game.game_id} game={game} />
      ))}
      {next && wantsMore && <Page cursor={next} />}
      {next && !wantsMore && (
        <Button look="quiet" onClick={() => setWantsMore(true)}>
          {t('more')}
        </Button>
      )}
    </>
  );
}

function Entry({ game }: { game: GameList['games'][number] }) {
  const t = useTranslations('autobattler');
  const language = useLocale();
  const { game_id, placement, difficulty, round, created_at, board, autoplayed, people } = game;
  const place = placement ? t('final.place', { placement }) : t('past.running');
  return (
    <PageLink
      href={addresses.game(game_id)}
      className="flex flex-wrap items-center gap-x-3 rounded-2xl border border-night-600/70 bg-night-800/90 px-3 py-2 hover:bg-night-700"
    >
      <span
        aria-hidden
        className={clsx(
          'title grid w-10 place-items-center text-4xl',
          placement === 1 && !autoplayed && 'text-warn',
          ((placement ?? 8) > 4 || autoplayed) && 'text-muted',
        )}
      >
        {placement ? `#${placement}` : <Hourglass />}
      </span>
      <span className="min-w-44 flex-1 text-sm">
        <b className="block">{placement && autoplayed ? t('autoplay.place', { place }) : place}</b>
        <span className="text-muted">
          {game.ranked && `${t('ranked.badge')} · `}
          {people > 1 ? t('past.people', { people }) : t(`difficulty.${difficulty}`)} ·{' '}
          {t('round.round')} {labelOf(round)} ·{' '}
          {new Date(created_at).toLocaleDateString(language, { dateStyle: 'medium' })}
        </span>
      </span>
      <span className="flex flex-wrap">
        {board.map((unit) => (
          <Token
            key={`${unit.x}:${unit.y}`}
            look={unit}
            pixels={96}
            className="size-9 sm:size-11"
          />
        ))}
      </span>
    </PageLink>
  );
}
