'use client';

import { CircleCheck, Heart, Images, PencilRuler } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { ButtonLink, PageLink } from '@/components/ui/button';
import { Choice } from '@/components/ui/fields';
import { Empty } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import { textIn } from '@/lib/games/match3/describe';
import type { GalleryLevel, GalleryOrder } from '@/lib/games/match3/editor/contract';
import { GALLERY_ORDERS, listAddresses, orderIn } from '@/lib/games/match3/list-addresses';
import { Sketch } from './editor/sketch';
import { Pages } from './pages';

export function Gallery() {
  const t = useTranslations('match3');
  // In the address, so that the way back from a level finds the same order.
  const order = orderIn(useSearchParams()) ?? 'new';
  return (
    <MenuScreen title={t('gallery.title')} backHref={addresses.map()} isWide>
      <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <Choice
          label={t('gallery.order')}
          value={order}
          options={GALLERY_ORDERS.map((value) => ({ value, label: t(`gallery.orders.${value}`) }))}
          onChange={(chosen) => history.replaceState(null, '', listAddresses.galleryBy(chosen))}
        />
        <ButtonLink href={addresses.create}>
          <PencilRuler />
          {t('ownLevel.buildOwn')}
        </ButtonLink>
      </div>
      <div className="grid min-h-80 grid-cols-2 content-start gap-3 *:not-[a]:col-span-full sm:grid-cols-3 lg:grid-cols-4">
        <Pages
          key={order}
          queryFor={(page) => client.query('/api/match3/gallery', { query: { order, page } })}
        >
          {({ levels }) =>
            levels.length === 0 ? (
              <Empty icon={<Images />}>{t('gallery.empty')}</Empty>
            ) : (
              levels.map((level) => <Card key={level.id} {...{ level, order }} />)
            )
          }
        </Pages>
      </div>
    </MenuScreen>
  );
}

function Card({
  level: { id, stage, author, likes, players, winners, isWon },
  order,
}: {
  level: GalleryLevel;
  order: GalleryOrder;
}) {
  const t = useTranslations('match3');
  const language = useLocale();
  return (
    <PageLink
      href={listAddresses.galleryLevel(id, order)}
      className="panel flex flex-col gap-0.5 rounded-2xl p-2.5 text-muted text-xs hover:border-accent"
    >
      <span className="relative mb-1 block aspect-square">
        <Sketch level={stage.level} theme={stage.theme} className="absolute size-full" />
        {isWon && (
          <CircleCheck
            role="img"
            aria-label={t('gallery.won')}
            className="absolute top-0 right-0 size-7 rounded-full bg-night-950 text-good"
          />
        )}
      </span>
      <bdi className="wrap-anywhere line-clamp-2 font-bold text-base text-cream leading-tight">
        {textIn(stage.name, language)}
      </bdi>{' '}
      <span className="truncate">{t('challengeList.by', { name: author })}</span>{' '}
      <span className="mt-auto flex items-end justify-between gap-2 pt-1">
        {players > 0 ? t('gallery.winRate', { winners, players }) : t('gallery.unplayed')}{' '}
        <span
          role="img"
          aria-label={t('gallery.likes', { count: likes })}
          className="flex items-center gap-1 font-bold text-cream"
        >
          <Heart className={`size-4 text-bad ${likes > 0 ? 'fill-bad' : ''}`} />
          {likes}
        </span>
      </span>
    </PageLink>
  );
}
