'use client';

import { Eye, EyeOff } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { campaignApi } from '@/lib/games/match3/client/editor/api';
import { textIn } from '@/lib/games/match3/describe';
import type { EditedCampaign, ListedCampaign } from '@/lib/games/match3/editor/contract';
import { ConfirmDialog } from '../../confirm-dialog';
import type { Change } from '../../use-change';
import { Badge } from '../controls';

const TONES = { draft: 'warn', active: 'good', inactive: 'plain' } as const;

export function StatusBadge({ status }: Pick<ListedCampaign, 'status'>) {
  const t = useTranslations('match3Editor');
  return <Badge tone={TONES[status]}>{t(`campaign.status.${status}`)}</Badge>;
}

/** Both ways ask first: one shows the campaign to everybody, and the other takes it from them. */
export function StatusButton({ campaign, change }: { campaign: EditedCampaign; change: Change }) {
  const t = useTranslations('match3Editor');
  const name = textIn(campaign.name, useLocale());
  const [isAsking, setAsking] = useState(false);
  const isActive = campaign.status === 'active';
  const step = isActive ? 'deactivate' : 'activate';
  return (
    <>
      <Button look={isActive ? 'secondary' : 'primary'} onClick={() => setAsking(true)}>
        {isActive ? <EyeOff /> : <Eye />}
        {t(`campaign.${step}.confirm`)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`campaign.${step}.title`)}
          text={t(`campaign.${step}.text`, { name })}
          confirm={t(`campaign.${step}.confirm`)}
          onConfirm={() => change(() => campaignApi.setActive(campaign, !isActive))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
