'use client';

import { ArchiveRestore, Copy, Trash2 } from 'lucide-react';
import { useLocale, useMessages, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { addresses } from '@/lib/games/match3/addresses';
import { campaignApi } from '@/lib/games/match3/client/editor/api';
import { describe, textIn } from '@/lib/games/match3/describe';
import type { EditedCampaign, EditedLevel } from '@/lib/games/match3/editor/contract';
import { ConfirmDialog } from '../../confirm-dialog';
import type { Change } from '../../use-change';
import { Badge, Tool } from '../controls';
import { Sketch } from '../sketch';
import { OrderTools } from './order-tools';
import { Row } from './row';

export function LevelList({ campaign, change }: { campaign: EditedCampaign; change: Change }) {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const [doomed, setDoomed] = useState<EditedLevel | null>(null);
  const present = campaign.levels.filter(({ isRemoved }) => !isRemoved);
  const removed = campaign.levels.filter(({ isRemoved }) => isRemoved);
  const ids = present.map(({ id }) => id);
  const nameOf = ({ plan }: EditedLevel) => ({ name: textIn(plan.name, language) });
  const setRemoved = (level: EditedLevel, isRemoved: boolean) =>
    change(() => campaignApi.setRemoved(campaign.id, level, isRemoved));

  return (
    <>
      {present.length === 0 && (
        <p className="rounded-2xl border-2 border-night-600 border-dashed px-6 py-12 text-center text-muted">
          {t('level.none')}
        </p>
      )}
      <ol aria-label={t('level.all')} className="grid grid-cols-1 gap-3 empty:hidden">
        {present.map((level) => (
          <LevelRow key={level.id} {...{ campaign, level }}>
            <OrderTools
              {...nameOf(level)}
              ids={ids}
              id={level.id}
              onOrder={(order) => change(() => campaignApi.orderLevels(campaign, order))}
            />
            <div className="flex">
              <Tool
                label={t('level.copy', nameOf(level))}
                onClick={() => change(() => campaignApi.copyLevel(campaign.id, level))}
              >
                <Copy />
              </Tool>
              <Tool label={t('level.removeOne', nameOf(level))} onClick={() => setDoomed(level)}>
                <Trash2 />
              </Tool>
            </div>
          </LevelRow>
        ))}
      </ol>
      {removed.length > 0 && (
        <details>
          <summary className="rounded-lg py-2.5 font-semibold text-muted">
            {t('level.removed', { count: removed.length })}
          </summary>
          <ul className="grid grid-cols-1 gap-3">
            {removed.map((level) => (
              <LevelRow key={level.id} {...{ campaign, level }}>
                <Button look="quiet" onClick={() => setRemoved(level, false)}>
                  <ArchiveRestore />
                  {t('level.restore')}
                </Button>
              </LevelRow>
            ))}
          </ul>
        </details>
      )}
      {doomed && (
        <ConfirmDialog
          title={t('level.remove.title')}
          text={t('level.remove.text', nameOf(doomed))}
          confirm={t('level.remove.confirm')}
          onConfirm={() => setRemoved(doomed, true)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}

interface RowProps {
  readonly campaign: EditedCampaign;
  readonly level: EditedLevel;
  readonly children: ReactNode;
}

function LevelRow({ campaign, level: { id, plan, isUnbeaten }, children }: RowProps) {
  const t = useTranslations('match3Editor');
  const tMap = useTranslations('match3.map');
  const words = useMessages().match3.objective;
  const language = useLocale();
  const facts = [
    plan.moveLimit && tMap('moveLimit', { limit: plan.moveLimit }),
    plan.timeLimit && tMap('timeLimit', { limit: plan.timeLimit }),
    ...plan.objectives.map((objective) => describe(objective, words, language)),
  ];
  return (
    <Row
      href={addresses.adminLevel(campaign.id, id)}
      picture={<Sketch level={plan} theme={campaign.theme} className="size-18 shrink-0" />}
      name={textIn(plan.name, language)}
      badges={
        <>
          {plan.role !== 'normal' && <Badge tone="plain">{t(`roles.${plan.role}`)}</Badge>}{' '}
          {isUnbeaten && <Badge tone="warn">{t('balance.verdicts.never')}</Badge>}
        </>
      }
      detail={facts.filter(Boolean).join(' · ')}
    >
      {children}
    </Row>
  );
}
