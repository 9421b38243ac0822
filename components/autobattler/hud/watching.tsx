'use client';

import { useTranslations } from 'next-intl';
import { use } from 'react';
import { BackToParty } from '@/components/party/in-round';
import { followedIn } from '@/lib/games/autobattler/client/table';
import { SEATS } from '@/lib/games/autobattler/content/figures';
import { useGame } from '../context';
import { VariantContext } from '../variant';
import styles from './controls.module.css';

/** In place of the shop, for a player who is out while the game goes on. */
export function Watching() {
  const t = useTranslations('autobattler');
  const placement = useGame(({ state }) => state.placement ?? SEATS);
  const name = useGame(
    ({ state, fight, followed }) => followedIn(state, fight?.report.seat ?? followed)?.name,
  );
  const whileOut = use(VariantContext)?.whileOut;
  return (
    <section aria-labelledby="own-place" className={styles.watching}>
      <div className="min-w-0 flex-[1_1_14rem]">
        <h2 id="own-place" className="title text-3xl">
          {t('final.place', { placement })}
        </h2>
        <p className="wrap-anywhere text-muted text-xs">
          {t('table.watching', { name: name ?? '' })}
        </p>
      </div>
      {whileOut ?? <BackToParty />}
    </section>
  );
}
