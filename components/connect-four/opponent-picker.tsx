'use client';

import { useTranslations } from 'next-intl';
import { Choice } from '@/components/ui/fields';
import type { BotKind } from '@/lib/games/connect-four/rules/bots';
import { Ladder } from './bots/ladder';

const USUAL_BOT = 'watchful';

interface OpponentPickerProps {
  readonly bot: BotKind | null;
  readonly bestLevel: number;
  onChange(bot: BotKind | null): void;
}

export function OpponentPicker({ bot, bestLevel, onChange }: OpponentPickerProps) {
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
          <Ladder bot={bot} bestLevel={bestLevel} onChange={onChange} />
          <p aria-live="polite" className="min-h-10 text-muted text-sm">
            <strong className="text-cream">{t(`${bot}.name`)}</strong> {t(`${bot}.detail`)}
          </p>
        </div>
      )}
    </>
  );
}
