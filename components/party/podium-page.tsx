import { Users } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import type { StoredPodium } from '@/lib/platform/parties/podium';
import { Podium } from './podium';

export function PodiumPage({ rounds, createdAt, table }: StoredPodium) {
  const t = useTranslations('party.podium');
  const date = useFormatter().dateTime(createdAt, { dateStyle: 'long' });
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-4 px-4 pb-10 sm:my-auto">
      <h1 className="title text-5xl">{t('evening')}</h1>
      <Panel title={t('title')} text={`${date} · ${t('rounds', { count: rounds })}`}>
        <Podium table={table} />
      </Panel>
      <ButtonLink look="primary" href={partyAddresses.start}>
        <Users />
        {t('own')}
      </ButtonLink>
    </div>
  );
}
