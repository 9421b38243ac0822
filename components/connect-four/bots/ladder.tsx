'use client';

import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId } from 'react';
import { LABEL } from '@/components/ui/fields';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/games/connect-four/client/online/api';
import { BOT_KINDS, type BotKind } from '@/lib/games/connect-four/rules/bots';
import { levelOf } from '@/lib/games/connect-four/rules/series';
import { BotFace } from './bot-face';

interface LadderProps {
  readonly bot: BotKind;
  /** By the save. The server also knows of wins in series that the save has long replaced. */
  readonly bestLevel: number;
  readonly className?: string;
  onChange(bot: BotKind): void;
}

/** The six bots as rising steps, ticked as far as the player has climbed. */
export function Ladder({ bot, bestLevel, className, onChange }: LadderProps) {
  const t = useTranslations('connect-four.local');
  const name = useId();
  const known = useRead(client.query('/api/connect-four/ladder')).data?.level ?? 0;
  const climbed = Math.max(bestLevel, known);
  return (
    <fieldset className={clsx('min-w-0', className)}>
      <legend className={`${LABEL} -mb-2`}>
        {t('ladder', { climbed, count: BOT_KINDS.length })}
      </legend>
      <div className="grid auto-cols-fr grid-flow-col items-end gap-1">
        {BOT_KINDS.map((kind) => (
          <label
            key={kind}
            title={t(`${kind}.name`)}
            className="group relative flex flex-col items-center gap-1 rounded-lg has-focus-visible:outline-3 has-focus-visible:outline-cream"
          >
            <input
              type="radio"
              name={name}
              aria-label={t('rung', {
                level: levelOf(kind),
                name: t(`${kind}.name`),
                isClimbed: String(levelOf(kind) <= climbed),
              })}
              checked={kind === bot}
              onChange={() => onChange(kind)}
              // After a mouse or a finger, the keys belong to the board again.
              onClick={({ detail, currentTarget }) => detail > 0 && currentTarget.blur()}
              className="absolute inset-0 z-10 cursor-pointer appearance-none outline-none"
            />
            <BotFace
              bot={kind}
              mood={kind === bot ? 'glad' : 'calm'}
              className="w-[88%] max-w-14 ring-accent transition-transform group-hover:-translate-y-0.5 group-has-checked:ring-3"
            />
            <span
              aria-hidden
              style={{ height: `${1 + levelOf(kind) * 0.25}rem` }}
              className={clsx(
                'flex w-full items-center justify-center gap-0.5 rounded-t-md font-bold text-xs',
                levelOf(kind) <= climbed ? 'bg-good text-night-950' : 'bg-night-600',
              )}
            >
              {levelOf(kind)}
              {levelOf(kind) <= climbed && <Check className="size-3.5" strokeWidth={3.5} />}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
