import { ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import { CampaignFigures, DifficultyMark } from './campaign-figures';
import { EmblemPicture } from './painting';
import { THEME_GEMS } from './skin-picker';

/** A finished campaign's totals, and the campaign that playing on leads to. */
export default function CampaignEnd({ campaignId }: { campaignId: number }) {
  const t = useTranslations('match3.result');
  const read = useRead(client.query('/api/match3/overview'), { hasTexts: true });
  // An answer from before this win would show the totals without it.
  const campaigns = read.isLoading || read.failure ? [] : (read.data ?? []);
  const finished = campaigns.find(({ id }) => id === campaignId);
  const next = campaigns.find(({ levelsCompleted, levelCount }) => levelsCompleted < levelCount);
  if (!finished) {
    return <ReadFailure read={read} text={t('totalsUnread')} />;
  }
  return (
    <section className="grid grid-cols-1 gap-1.5">
      <h3 className="truncate text-center font-semibold text-sm">
        {t('totals', { name: finished.name })}
      </h3>
      <CampaignFigures campaign={finished} />
      {next ? (
        <PageLink
          href={addresses.map(next.id)}
          className="flex items-center gap-2.5 rounded-xl bg-night-900 p-2 hover:bg-night-700"
        >
          <EmblemPicture emblem={THEME_GEMS[next.theme]} skin={next.theme} className="size-10" />
          <span className="min-w-0 flex-1 leading-tight">
            <span className="flex justify-between gap-2 text-muted text-xs">
              {t('upNext')} <DifficultyMark difficulty={next.difficulty} />
            </span>{' '}
            <span className="block truncate font-bold">{next.name}</span>
          </span>
          <ChevronRight className="size-5 shrink-0 text-muted" />
        </PageLink>
      ) : (
        <p className="text-center text-good text-sm">{t('allWon')}</p>
      )}
    </section>
  );
}
