'use client';

import { Download, Pencil, Plus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, ButtonLink } from '@/components/ui/button';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { campaignApi } from '@/lib/games/match3/client/editor/api';
import { download } from '@/lib/games/match3/client/editor/files';
import { textIn } from '@/lib/games/match3/describe';
import type { EditedCampaign } from '@/lib/games/match3/editor/contract';
import { campaignFileOf } from '@/lib/games/match3/editor/plans';
import { EmblemPicture } from '../../painting';
import { THEME_GEMS } from '../../skin-picker';
import { useChange } from '../../use-change';
import { Tool } from '../controls';
import { Heading } from '../heading';
import { DetailsDialog } from './details-dialog';
import { LevelList } from './level-list';
import { StatusBadge, StatusButton } from './status';
import { Unloaded } from './unloaded';

export function CampaignScreen({ id }: { id: number }) {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const router = useRouter();
  const read = useRead(campaignApi.read(id));
  const { data: campaign, reload } = read;
  const { change, failure, isBusy, clearFailure } = useChange(reload);
  const [dialog, setDialog] = useState<'details' | 'discard' | null>(null);
  const [openedOn, setOpenedOn] = useState(0);
  const close = () => setDialog(null);

  if (!campaign) {
    return <Unloaded {...read} />;
  }
  const { theme, status } = campaign;
  const name = textIn(campaign.name, language);
  const showsTheirs = failure?.code === 'edited_meanwhile' && !read.failure;
  // Any failure reads the campaign again, but only a version that was shown may be replaced.
  const seen = { id, revision: showsTheirs ? campaign.revision : openedOn };
  const plans = campaign.levels.filter(({ isRemoved }) => !isRemoved).map(({ plan }) => plan);

  return (
    <div className="grid grid-cols-1 gap-4">
      <Heading title={name} backHref={addresses.adminCampaigns}>
        <ButtonLink
          href={addresses.adminLevel(id, 'new')}
          look={plans.length ? 'secondary' : 'primary'}
        >
          <Plus />
          {t('level.add')}
        </ButtonLink>
        {plans.length > 0 && <StatusButton {...{ campaign, change }} />}
      </Heading>
      <div className="flex flex-wrap items-center gap-x-3 rounded-2xl bg-night-950/60 p-2.5">
        <EmblemPicture emblem={THEME_GEMS[theme]} skin={theme} className="size-10" />
        <p className="wrap-anywhere min-w-0 flex-1 basis-60 text-muted text-sm leading-relaxed">
          <StatusBadge status={status} /> {t(`campaign.statusText.${status}`)}{' '}
          <span className="block text-cream">{textIn(campaign.description, language)}</span>
        </p>
        <div className="ml-auto flex items-center">
          <Button
            look="quiet"
            className="px-3"
            onClick={() => {
              setOpenedOn(campaign.revision);
              setDialog('details');
            }}
          >
            <Pencil />
            {t('campaign.details')}
          </Button>
          <Tool
            label={t('file.export')}
            onClick={() => download(name, campaignFileOf(campaign, plans))}
          >
            <Download />
          </Tool>
          {status === 'draft' && (
            <Tool label={t('campaign.discard.confirm')} onClick={() => setDialog('discard')}>
              <Trash2 />
            </Tool>
          )}
        </div>
      </div>
      <div className="sticky top-2 z-10 grid gap-2 empty:hidden">
        <FailureNotice failure={dialog ? null : failure} />
        <ReadFailure read={read} text={t('campaign.unread')} />
      </div>
      <LevelList {...{ campaign, change }} />

      {dialog === 'details' && (
        <DetailsDialog
          title={t('campaign.details')}
          start={campaign}
          isBusy={isBusy}
          onSave={async (details) =>
            (await change(() => campaignApi.describe(seen, details))) && close()
          }
          onClose={close}
        >
          {showsTheirs ? <TheirDetails campaign={campaign} /> : <FailureNotice failure={failure} />}
        </DetailsDialog>
      )}
      {dialog === 'discard' && (
        <ActionDialog
          title={t('campaign.discard.title')}
          text={t('campaign.discard.text', { name })}
          submit={t('campaign.discard.confirm')}
          isDestructive
          action={() => campaignApi.discard(campaign)}
          onDone={() => router.push(addresses.adminCampaigns)}
          onClose={() => {
            close();
            clearFailure();
            reload();
          }}
        />
      )}
    </div>
  );
}

/** What another admin has saved meanwhile, which saving again would replace. */
function TheirDetails({
  campaign: { name, description, theme, difficulty },
}: {
  campaign: EditedCampaign;
}) {
  const t = useTranslations('match3Editor');
  const tGame = useTranslations('match3');
  const theirs = [
    name.de,
    name.en,
    description.de,
    description.en,
    tGame(`skins.${theme}`),
    tGame(`difficulties.${difficulty}`),
  ].filter(Boolean);
  return <Notice tone="bad">{t('conflict.details', { theirs: theirs.join(' · ') })}</Notice>;
}
