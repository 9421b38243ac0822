'use client';

import { clsx } from 'clsx';
import {
  CalendarDays,
  Images,
  LayoutGrid,
  Map as MapIcon,
  Palette,
  PencilRuler,
  Star,
  Swords,
  Trophy,
} from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, ButtonLink, PageLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses, idIn } from '@/lib/games/match3/addresses';
import { type Atlas, loadAtlas } from '@/lib/games/match3/client/atlas';
import { listAddresses } from '@/lib/games/match3/list-addresses';
import { isUnlocked } from '@/lib/games/match3/rules/progress';
import type { Chest } from '@/lib/games/match3/rules/rewards';
import { ChestDialog } from './boosters/chest-dialog';
import { StockButton } from './boosters/stock-button';
import { DifficultyMark } from './campaign-figures';
import { LeaderboardDialog } from './leaderboard-dialog';
import { LevelDialog } from './level-dialog';
import { LevelPath, type Stop } from './level-path';
import styles from './match3.module.css';
import { Backdrop, EmblemPicture, useSkin } from './painting';
import { SkinPicker, THEME_GEMS } from './skin-picker';
import { EARNED } from './stars';
import { TroubleScreen } from './trouble-screen';

export function MapScreen() {
  const t = useTranslations('match3.map');
  const campaignId = idIn(useSearchParams(), 'campaign');
  const { data, failure, reload, setData } = useRead(
    { key: ['atlas', campaignId], load: () => loadAtlas(campaignId) },
    { hasTexts: true },
  );

  if (data === undefined) {
    return failure ? <TroubleScreen failure={failure} onRetry={reload} /> : <LoadingScreen />;
  }
  return data ? (
    <CampaignMap key={data.campaign.id} atlas={data} reload={reload} onChange={setData} />
  ) : (
    <MessageScreen picture={<MapIcon />} title={t('empty')} text={t('emptyText')} />
  );
}

interface MapProps {
  readonly atlas: Atlas;
  reload(): void;
  onChange(atlas: Atlas): void;
}

function CampaignMap({ atlas, reload, onChange }: MapProps) {
  const t = useTranslations('match3');
  const { campaign, progress } = atlas;
  const skin = useSkin(campaign.theme);
  const levelIds = campaign.levels.map(({ id }) => id);
  const stops = campaign.levels.map((level, index) => ({
    level,
    number: index + 1,
    best: progress.levels.find(({ levelId }) => levelId === level.id),
    isOpen: isUnlocked(levelIds, progress.levels, level.id),
  }));
  const isRace = useSearchParams().has('race');
  const [dialog, setDialog] = useState<Stop | 'leaderboard' | 'skins' | null>(
    (isRace && stops.findLast(({ isOpen }) => isOpen)) || null,
  );
  const [chest, setChest] = useState<Chest | null>(null);
  const close = () => setDialog(null);

  return (
    <div
      data-fills-screen
      className="mx-auto grid h-[calc(100dvh-4rem)] w-full max-w-6xl grid-cols-1 grid-rows-[auto_minmax(0,1fr)] short:h-[calc(100dvh-2.75rem)] landscape:grid-cols-[min(23rem,45%)_1fr] landscape:grid-rows-1"
    >
      <Backdrop theme={skin} />
      <div className="flex flex-col gap-2 overflow-y-auto px-3 pb-2 lg:gap-3 lg:pt-4">
        <div
          className={clsx(
            styles.glass,
            'grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-1 rounded-2xl p-3 tight:py-1.5 lg:p-4',
          )}
        >
          <h1 className="title wrap-anywhere text-4xl tight:text-3xl">{campaign.name}</h1>
          <p
            role="img"
            aria-label={t('map.totals', { stars: progress.totalStars, all: 3 * stops.length })}
            className="flex items-center gap-1 font-bold tabular-nums"
          >
            <Star strokeWidth={1.5} className={EARNED} />
            {progress.totalStars}/{3 * stops.length}
          </p>
          <p className="col-span-2 text-muted text-sm tight:hidden short:hidden">
            <DifficultyMark difficulty={campaign.difficulty} /> · {campaign.description}
          </p>
        </div>
        <CampaignList atlas={atlas} />
        <div className="flex gap-1.5 tight:gap-1 tight:*:text-[0.7rem] *:flex-auto *:flex-col *:gap-0.5 *:px-1 *:py-1.5 *:text-xs lg:grid lg:grid-cols-2 lg:gap-2 lg:*:flex-row lg:*:gap-2 lg:*:text-sm">
          <ButtonLink href={addresses.daily}>
            <CalendarDays />
            {t('hud.daily')}
          </ButtonLink>
          <ButtonLink href={addresses.challenges}>
            <Swords />
            {t('challengeList.short')}
          </ButtonLink>
          <Button onClick={() => setDialog('leaderboard')}>
            <Trophy />
            {t('map.leaderboard')}
          </Button>
          <ButtonLink href={listAddresses.gallery}>
            <Images />
            {t('gallery.title')}
          </ButtonLink>
          <ButtonLink href={addresses.create}>
            <PencilRuler />
            {t('map.create')}
          </ButtonLink>
        </div>
      </div>
      <div className="grid min-h-0 grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
        <div className="mask-y-from-[calc(100%-2rem)] overflow-y-auto overflow-x-hidden [scrollbar-color:var(--color-night-500)_transparent] [scrollbar-width:thin]">
          <LevelPath
            {...{ stops, skin }}
            chests={progress.chests}
            onChoose={setDialog}
            onChest={setChest}
          />
        </div>
        <div className="mx-auto flex w-full max-w-md gap-1.5 px-3 pb-3 short:pb-1.5">
          <StockButton
            boosters={atlas.boosters}
            skin={skin}
            onChange={(boosters) => onChange({ ...atlas, boosters })}
          />
          <Button
            aria-label={t('skins.label')}
            title={t('skins.label')}
            className="px-3.5!"
            onClick={() => setDialog('skins')}
          >
            <Palette />
          </Button>
        </div>
      </div>

      {chest && (
        <ChestDialog
          campaignId={campaign.id}
          {...{ chest, skin }}
          onOpened={reload}
          onClose={() => setChest(null)}
        />
      )}
      {dialog === 'leaderboard' && <LeaderboardDialog campaignId={campaign.id} onClose={close} />}
      {dialog === 'skins' && (
        <Dialog title={t('skins.label')} onClose={close}>
          <SkinPicker theme={campaign.theme} />
        </Dialog>
      )}
      {dialog && typeof dialog === 'object' && (
        <LevelDialog campaignId={campaign.id} stop={dialog} {...{ skin, isRace }} onClose={close} />
      )}
    </div>
  );
}

const TILE =
  '-outline-offset-3 flex shrink-0 grow basis-16 flex-col items-center rounded-2xl border-2 border-night-600 bg-night-900/90 p-1 text-center font-semibold text-xs leading-tight hover:border-night-500 aria-[current]:border-accent aria-[current]:bg-night-700 lg:text-sm';

function CampaignList({ atlas: { campaigns, campaign } }: { atlas: Atlas }) {
  const t = useTranslations('match3');
  return (
    <div className="flex shrink-0 gap-2 lg:flex-col">
      <PageLink
        href={listAddresses.campaigns}
        className={clsx(TILE, 'grow-0! basis-auto! lg:flex-row lg:justify-center lg:gap-1')}
      >
        <LayoutGrid className="size-8 shrink-0 p-1 text-accent" />
        <span className="my-auto">{t('overview.link')}</span>
      </PageLink>
      <nav
        aria-label={t('map.campaigns')}
        className="flex min-w-0 gap-2 overflow-x-auto max-lg:flex-1 [scrollbar-width:thin] lg:grid lg:grid-cols-2"
      >
        {campaigns.map(({ id, name, theme }) => (
          <PageLink
            key={id}
            ref={id === campaign.id ? reveal : undefined}
            href={addresses.map(id)}
            aria-current={id === campaign.id ? 'page' : undefined}
            // On a phone the fourth is cut off, which shows that the row goes on.
            className={clsx(TILE, 'max-sm:portrait:basis-1/4')}
          >
            <EmblemPicture emblem={THEME_GEMS[theme]} skin={theme} className="size-8" />
            <span className="lg:wrap-anywhere my-auto max-lg:line-clamp-2">{name}</span>
          </PageLink>
        ))}
      </nav>
    </div>
  );
}

function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}
