'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useGame } from '../context';

const COLOURS: Readonly<Record<string, string>> = {
  won: 'text-good',
  lost: 'text-bad',
  drawn: 'text-warn',
  merged: 'text-warn',
  level: 'text-accent',
};

export function Log({ className }: { className?: string }) {
  const t = useTranslations('autobattler');
  const log = useGame(({ state }) => state.log);
  return (
    <div role="log" aria-label={t('round.log')} className={clsx('text-xs leading-snug', className)}>
      {log.map(({ stage, type, text }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries have no identity
        <p key={index} className="flex gap-2 py-0.5">
          <span className="w-6 shrink-0 text-muted tabular-nums">{stage}</span>
          <span className={COLOURS[type]}>{text}</span>
        </p>
      ))}
    </div>
  );
}
