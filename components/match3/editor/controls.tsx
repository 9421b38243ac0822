'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import type { Texts } from '@/lib/games/match3/content/design';

interface TextsProps {
  readonly label: string;
  readonly value: Texts;
  readonly maxLength: number;
  /** What an empty field stands for; the other language's text unless given. */
  readonly fallback?: Texts;
  onChange(value: Texts): void;
}

export function TextsField({ label, value, maxLength, fallback, onChange }: TextsProps) {
  const t = useTranslations('match3Editor');
  return (['de', 'en'] as const).map((language) => (
    <TextField
      key={language}
      label={t(`languages.${language}`, { label })}
      lang={language}
      autoComplete="off"
      maxLength={maxLength}
      value={value[language]}
      placeholder={fallback?.[language] ?? (value.de || value.en)}
      onChange={(text) => onChange({ ...value, [language]: text })}
    />
  ));
}

/** An icon button that can be out of use without dropping the keyboard's focus. */
export function Tool({
  isOff,
  onClick,
  ...rest
}: ComponentProps<typeof IconButton> & { isOff?: boolean }) {
  return (
    <span className="shrink-0 *:aria-disabled:opacity-35 *:aria-pressed:bg-accent *:aria-pressed:text-night-950">
      <IconButton aria-disabled={isOff} onClick={isOff ? undefined : onClick} {...rest} />
    </span>
  );
}

export function ProgressBar({ label, share }: { label: string; share: number }) {
  const percent = Math.round(100 * share);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="h-2.5 overflow-hidden rounded-full bg-night-600"
    >
      <div style={{ width: `${percent}%` }} className="h-full rounded-full bg-accent" />
    </div>
  );
}

const TONES = { plain: 'text-muted', good: 'text-good', warn: 'text-warn' };

export function Badge({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }) {
  return (
    <span
      className={clsx(
        'whitespace-nowrap rounded-full border border-current/50 px-2 py-0.5 font-semibold text-xs',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
