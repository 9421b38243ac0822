'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { ReadFailure } from '@/components/ui/read-failure';
import { useAttempt } from '@/components/ui/use-attempt';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { campaignApi } from '@/lib/games/match3/client/editor/api';
import { readCampaignFile } from '@/lib/games/match3/client/editor/files';
import { NO_TEXTS } from '@/lib/games/match3/content/design';
import { textIn } from '@/lib/games/match3/describe';
import type { CampaignDetails, CampaignFile } from '@/lib/games/match3/editor/plans';
import type { Failure } from '@/lib/platform/browser/http';
import { DifficultyMark } from '../../campaign-figures';
import { EmblemPicture } from '../../painting';
import { THEME_GEMS } from '../../skin-picker';
import { useChange } from '../../use-change';
import { ImportButton } from '../file-button';
import { Heading } from '../heading';
import { DetailsDialog } from './details-dialog';
import { ObjectiveTypes } from './objective-types';
import { OrderTools } from './order-tools';
import { Row } from './row';
import { StatusBadge } from './status';
import { Unloaded } from './unloaded';
import { useBotCheck } from './use-bot-check';

export function CampaignsScreen() {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const router = useRouter();
  const read = useRead(campaignApi.list());
  const campaigns = read.data;
  const { change, failure } = useChange(read.reload);
  const [isCreating, setCreating] = useState(false);
  const [importFailure, setImportFailure] = useState<Failure | null>(null);
  const botCheck = useBotCheck();

  function importFile(file: CampaignFile): void {
    setImportFailure(null);
    botCheck.submit({
      levels: file.levels,
      send: (check) => campaignApi.import({ ...file, ...check }),
      onReply: (reply) =>
        reply.ok ? router.push(addresses.adminCampaign(reply.data.id)) : setImportFailure(reply),
    });
  }

  if (!campaigns) {
    return <Unloaded {...read} />;
  }
  const ids = campaigns.map(({ id }) => id);
  return (
    <div className="grid grid-cols-1 gap-4">
      <Heading title={t('campaign.all')}>
        <ImportButton read={readCampaignFile} onRead={importFile} />
        <Button look="primary" onClick={() => setCreating(true)}>
          <Plus />
          {t('campaign.create')}
        </Button>
      </Heading>
      <FailureNotice failure={importFailure ?? failure} />
      <ReadFailure read={read} text={t('campaign.unread')} />
      <p className="text-muted text-sm">{t(ids.length > 0 ? 'campaign.order' : 'campaign.none')}</p>
      <ol className="grid grid-cols-1 gap-3">
        {campaigns.map(({ id, name, description, theme, difficulty, status, levelCount }) => (
          <Row
            key={id}
            href={addresses.adminCampaign(id)}
            picture={<EmblemPicture emblem={THEME_GEMS[theme]} skin={theme} className="size-14" />}
            name={textIn(name, language)}
            badges={
              <>
                <StatusBadge status={status} /> <DifficultyMark difficulty={difficulty} />
              </>
            }
            detail={[t('campaign.levelCount', { count: levelCount }), textIn(description, language)]
              .filter(Boolean)
              .join(' · ')}
          >
            <OrderTools
              {...{ ids, id }}
              name={textIn(name, language)}
              onOrder={(order) => change(() => campaignApi.order(ids, order))}
            />
          </Row>
        ))}
      </ol>
      <ObjectiveTypes />
      {isCreating && <CreateDialog onClose={() => setCreating(false)} />}
      {botCheck.dialogs}
    </div>
  );
}

function CreateDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations('match3Editor');
  const router = useRouter();
  const { attempt, isBusy, failure } = useAttempt();

  async function create(details: CampaignDetails): Promise<void> {
    const created = await attempt(() => campaignApi.create(details));
    if (created) {
      router.push(addresses.adminCampaign(created.id));
    }
  }

  return (
    <DetailsDialog
      title={t('campaign.create')}
      start={{ name: NO_TEXTS, description: NO_TEXTS, theme: 'vault' }}
      {...{ isBusy, onClose }}
      onSave={create}
    >
      <FailureNotice failure={failure} />
    </DetailsDialog>
  );
}
