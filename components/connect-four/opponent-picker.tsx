'use client';

import { useTranslations } from 'next-intl';
import { Choice } from '@/components/ui/fields';
import { BOT_KINDS, type BotKind } from '@/lib/games/connect-four/rules/bots';

const USUAL_BOT = 'watchful';

interface OpponentPickerProps {
  readonly bot: BotKind | null;
  onChange(bot: BotKind | null): void;
}

export function OpponentPicker({ bot, onChange }: OpponentPickerProps) {
  const t = useTranslations('connect-four.local');
  return (
    <>
      <Choice
        label={t('opponent')}
        value={bot ? 'bot' : 'person'}
        options={(['person', 'bot'] as const).map((value) => ({
          value,
          label: t(`${value}.label`),
          detail: t(`${value}.detail`),
        }))}
        onChange={(opponent) => onChange(opponent === 'bot' ? USUAL_BOT : null)}
      />
      {bot && (
        <div className="flex flex-col gap-2">
          <Choice<BotKind>
            label={t('level')}
            value={bot}
            options={BOT_KINDS.map((value, index) => ({ value, label: index + 1 }))}
            onChange={onChange}
          />
          <p aria-live="polite" className="min-h-10 text-muted text-sm">
            <strong className="text-cream">{t(`${bot}.name`)}</strong> {t(`${bot}.detail`)}
          </p>
        </div>
      )}
    </>
  );
}
