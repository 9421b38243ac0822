import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { MEDALS } from '@/components/leaderboard/leaderboard';
import { PageLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { useTimeText } from '@/components/ui/use-time-text';
import { addresses } from '@/lib/games/connect-four/addresses';
import type { Statistics } from '@/lib/games/connect-four/contract';

export function Trophies({ trophies }: Pick<Statistics, 'trophies'>) {
  const t = useTranslations('connect-four.arena');
  const timeText = useTimeText();
  return (
    trophies.length > 0 && (
      <Panel title={t('trophies')}>
        <ul className="-m-2 grid max-h-72 grid-cols-1 gap-1 overflow-y-auto sm:grid-cols-2">
          {trophies.map(({ tournamentId, name, place, players, endedAt }) => (
            <li key={tournamentId}>
              <PageLink
                href={addresses.tournament(tournamentId)}
                className="flex items-center gap-3 rounded-xl p-2 -outline-offset-3 hover:bg-night-700"
              >
                <Trophy
                  className={`size-11 shrink-0 rounded-full p-2.5 text-night-950 ${MEDALS[place - 1]}`}
                />
                <span className="grid text-muted text-xs">
                  <bdi className="truncate font-bold text-base text-cream">{name}</bdi>
                  {t('placeOf', { place, players })} · {timeText(endedAt)}
                </span>
              </PageLink>
            </li>
          ))}
        </ul>
      </Panel>
    )
  );
}
