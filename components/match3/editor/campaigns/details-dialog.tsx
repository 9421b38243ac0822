'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Choice } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { DIFFICULTIES, type Difficulty } from '@/lib/games/match3/content/design';
import { findCampaignFault } from '@/lib/games/match3/editor/faults';
import {
  type CampaignDetails,
  MAX_DESCRIPTION_LENGTH,
  MAX_TITLE_LENGTH,
} from '@/lib/games/match3/editor/plans';
import { ThemeChoice } from '../../skin-picker';
import { TextsField } from '../controls';

interface Props {
  readonly title: string;
  readonly start: CampaignDetails;
  readonly isBusy: boolean;
  /** Why the last try to save failed. */
  readonly children: ReactNode;
  onSave(details: CampaignDetails): void;
  onClose(): void;
}

export function DetailsDialog({ title, start, isBusy, children, onSave, onClose }: Props) {
  const t = useTranslations('match3Editor');
  const tDifficulties = useTranslations('match3.difficulties');
  const [name, setName] = useState(start.name);
  const [description, setDescription] = useState(start.description);
  const [theme, setTheme] = useState(start.theme);
  const [difficulty, setDifficulty] = useState(start.difficulty ?? 'medium');
  const [wasSent, setSent] = useState(false);
  const details = { name, description, theme, difficulty };
  const fault = findCampaignFault(details);

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        noValidate
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          setSent(true);
          if (!fault) {
            onSave(details);
          }
        }}
      >
        <TextsField
          label={t('details.name')}
          value={name}
          maxLength={MAX_TITLE_LENGTH}
          onChange={setName}
        />
        <TextsField
          label={t('details.description')}
          value={description}
          maxLength={MAX_DESCRIPTION_LENGTH}
          onChange={setDescription}
        />
        <p className="text-muted text-sm">{t('details.fallback')}</p>
        <ThemeChoice label={t('details.theme')} value={theme} onChange={setTheme} />
        <Choice<Difficulty>
          label={t('details.difficulty')}
          value={difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: tDifficulties(value) }))}
          onChange={setDifficulty}
        />
        {wasSent && (fault ? <Notice tone="bad">{t(`faults.${fault.kind}`)}</Notice> : children)}
        <Button type="submit" look="primary" isBusy={isBusy}>
          {t('save')}
        </Button>
      </form>
    </Dialog>
  );
}
