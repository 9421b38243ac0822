import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { previewOf } from '@/components/previews/metadata';
import { LanOrigin } from '@/components/ui/lan-origin';
import type { CatalogueGame } from '@/lib/catalogue/games';
import type { Messages } from '@/lib/catalogue/request-config';
import { optionalSetting } from '@/lib/platform/settings';
import { GameGate } from './game-gate';
import { Texts } from './texts';

type Name = CatalogueGame['name'];

export async function metadataOf(game: Name): Promise<Metadata> {
  const t = await getTranslations(`${game}.card`);
  return { title: t('title'), description: t('tagline'), ...(await previewOf(`${game}.home`)) };
}

interface GameLayoutProps {
  readonly game: Name;
  /** The texts that all its pages get besides its own. */
  readonly sections?: readonly (keyof Messages)[];
  readonly children: ReactNode;
}

/** Gives a game's pages its accent and its texts. */
export function GameLayout({ game, sections = [], children }: GameLayoutProps) {
  return (
    <div data-game={game} className="contents">
      <Texts sections={[game, ...sections]}>
        <LanOrigin value={optionalSetting('SPIELKISTE_LAN_ORIGIN')}>
          <GameGate game={game}>{children}</GameGate>
        </LanOrigin>
      </Texts>
    </div>
  );
}
