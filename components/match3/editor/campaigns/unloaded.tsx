'use client';

import { Map as MapIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import type { Failure } from '@/lib/platform/browser/http';

/** Stands in for a page whose data is under way, or did not come. */
export function Unloaded({ failure, reload }: { failure: Failure | null; reload(): void }) {
  const t = useTranslations('match3Editor');
  const tCommon = useTranslations('site.common');
  const textOf = useFailureText();
  if (!failure) {
    return <LoadingScreen />;
  }
  return (
    <MessageScreen picture={<MapIcon />} title={t('campaign.unloaded')} text={textOf(failure)}>
      {failure.status === 404 ? (
        <ButtonLink href={addresses.adminCampaigns}>{t('campaign.all')}</ButtonLink>
      ) : (
        <Button onClick={reload}>{tCommon('retry')}</Button>
      )}
    </MessageScreen>
  );
}
