'use client';

import { Crown, Map as MapIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Empty } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import type { Overview } from '@/lib/games/match3/contract';
import { CampaignFigures, DifficultyMark } from './campaign-figures';
import { Backdrop, EmblemPicture } from './painting';
import { THEME_GEMS } from './skin-picker';

export function CampaignOverview() {
  const t = useTranslations('match3');
  const asked = useRead(client.query('/api/match3/overview'), { hasTexts: true });
  return (
    <MenuScreen title={t('overview.title')} backHref={addresses.map()} isWide>
      <Loaded asked={asked}>
        {(campaigns) =>
          campaigns.length === 0 ? (
            <Empty icon={<MapIcon />}>{t('map.emptyText')}</Empty>
          ) : (
            <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
              {campaigns.map((campaign) => (
                <Card key={campaign.id} campaign={campaign} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </MenuScreen>
  );
}

function Card({ campaign }: { campaign: Overview[number] }) {
  const { id, name, description, theme, difficulty, levelsCompleted, levelCount } = campaign;
  return (
    <li className="panel relative isolate flex flex-col overflow-hidden hover:border-accent has-focus-visible:outline-3 has-focus-visible:outline-cream">
      <Backdrop theme={theme} className="-z-10 mask-b-from-50% absolute top-0 h-36 w-full" />
      <div className="flex items-center gap-2.5 px-3 pt-5 pb-3">
        <EmblemPicture emblem={THEME_GEMS[theme]} skin={theme} className="size-12" />
        <div className="min-w-0 flex-1">
          <h2 className="title wrap-anywhere text-[1.7rem] [text-shadow:0_2px_4px_#000]">
            <PageLink
              href={addresses.map(id)}
              className="outline-none after:absolute after:inset-0"
            >
              {name}
            </PageLink>
          </h2>
          <span className="inline-flex rounded-full bg-night-950/85 px-2 py-0.5">
            <DifficultyMark difficulty={difficulty} />
          </span>
        </div>
        {levelsCompleted === levelCount && (
          <Crown className="size-8 shrink-0 fill-warn stroke-1 stroke-[#8a4b06]" />
        )}
      </div>
      <div className="flex flex-1 flex-col justify-end gap-2 bg-night-800/85 p-3">
        <p className="wrap-anywhere mb-auto text-muted text-sm leading-snug">{description}</p>
        <CampaignFigures campaign={campaign} />
        <div className="h-2 overflow-hidden rounded-full bg-night-600">
          <div
            style={{ width: `${(100 * levelsCompleted) / Math.max(1, levelCount)}%` }}
            className="h-full rounded-full bg-warn"
          />
        </div>
      </div>
    </li>
  );
}
