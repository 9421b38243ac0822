import type { Metadata } from 'next';
import { getLocale } from 'next-intl/server';
import { type CardName, findCard } from '@/lib/catalogue/previews/cards';
import type { GameName } from '@/lib/platform/game-names';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** What messengers show of a link. A page below the one that has it inherits it. */
export async function previewOf(name: CardName): Promise<Metadata> {
  const language = await getLocale();
  const card = await findCard(name, language);
  const title = [card?.headline, card?.topic].filter(Boolean).join(' · ');
  const image = {
    url: `/previews/${language}/${encodeURIComponent(name)}`,
    type: 'image/jpeg',
    alt: title,
    ...PREVIEW_SIZE,
  };
  return {
    openGraph: {
      siteName: 'Spielkiste',
      type: 'website',
      title,
      description: card?.text,
      images: image,
    },
    twitter: { card: 'summary_large_image' },
  };
}

/** For a link with a code or an id, which search engines must not list. */
export async function unlistedPreviewOf(name: CardName): Promise<Metadata> {
  return { ...(await previewOf(name)), robots: { index: false } };
}

export function replayPreviewOf(game: GameName) {
  return async ({ params }: { params: Promise<{ id: string }> }) =>
    unlistedPreviewOf(`${game}.replay.${(await params).id.replaceAll('.', '')}`);
}
