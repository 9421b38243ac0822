'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useId, useState } from 'react';
import { clamp } from '@/lib/engine/math';
import { readAmount } from '@/lib/platform/typed-amount';
import { COMPACT_BOX, LABEL } from './fields';

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  onChange(value: number): void;
}

/** Reports only whole numbers in range. What was typed stays as it is until the field is left. */
export function NumberInput({ label, value, min, max, onChange }: NumberProps) {
  const t = useTranslations('site.common');
  const hintId = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const isWrong = Boolean(typed?.trim()) && readAmount(typed ?? '') === undefined;
  return (
    <span className="relative block">
      <input
        aria-label={label}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? hintId : undefined}
        inputMode="numeric"
        autoComplete="off"
        value={typed ?? value}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyped(null)}
        onChange={(event) => {
          const amount = readAmount(event.target.value);
          setTyped(event.target.value);
          if (amount !== undefined) {
            onChange(clamp(amount, min, max));
          }
        }}
        className={clsx(COMPACT_BOX, 'px-3 text-right tabular-nums')}
      />
      {isWrong && (
        <span
          id={hintId}
          role="status"
          className="pointer-events-none absolute right-0 bottom-full z-10 mb-1 whitespace-nowrap rounded-lg bg-bad px-2 py-0.5 font-semibold text-night-950 text-xs"
        >
          {t('wholeNumbers')}
        </span>
      )}
    </span>
  );
}

/** The same under its label. */
export function NumberField(props: NumberProps) {
  return (
    <div className="flex min-w-0 flex-col justify-end gap-1.5">
      <span aria-hidden className={LABEL}>
        {props.label}
      </span>
      <NumberInput {...props} />
    </div>
  );
}
