'use client';

import { useTranslations } from 'next-intl';
import { type ClipboardEvent, useId, useState } from 'react';
import { range } from '@/lib/engine/math';
import { CODE_LENGTH, cleanCode, findCodes } from '@/lib/platform/typed-text';
import { CodeDigit } from './code-digit';
import { LABEL } from './fields';
import { Notice } from './notice';
import { useEarlyInput } from './use-early-input';

const DIGITS_SO_FAR = new RegExp(`^\\d{0,${CODE_LENGTH}}$`);

interface CodeFieldProps {
  readonly value: string;
  readonly isWrong: boolean;
  readonly label?: string;
  /** One thing among others on its page: smaller, and it does not take the focus. */
  readonly isCompact?: boolean;
  onChange(digits: string): void;
}

/** Six boxes over one real input, which takes a typed code, a pasted link or a whole message. */
export function CodeField({ value, isWrong, label, isCompact, onChange }: CodeFieldProps) {
  const t = useTranslations('site.code');
  const id = useId();
  const [problem, setProblem] = useState<'none' | 'several' | null>(null);
  useEarlyInput(id, handleInput);

  function takeText(text: string): void {
    const [code, another] = findCodes(text);
    const problemWithoutCode = another ? 'several' : 'none';
    setProblem(code && !another ? null : problemWithoutCode);
    if (code && !another) {
      onChange(code);
    }
  }

  function handleInput(text: string): void {
    const digits = cleanCode(text);
    if (DIGITS_SO_FAR.test(digits)) {
      setProblem(null);
      onChange(digits);
    } else if (text.length > value.length + 1) {
      // More than one key's worth: a phone's keyboard pastes without a paste event.
      takeText(text.startsWith(value) ? text.slice(value.length) : text);
    }
  }

  function handlePaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (findCodes(text).length > 0) {
      event.preventDefault();
      takeText(text);
    }
  }

  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className={LABEL}>
        {label ?? t('label')}
      </label>
      <div className="group relative grid grid-cols-6 gap-1.5">
        {range(CODE_LENGTH).map((index) => (
          <CodeDigit
            key={index}
            isWrong={isWrong}
            isCompact={isCompact}
            isNext={index === Math.min(value.length, CODE_LENGTH - 1)}
          >
            {value[index]}
          </CodeDigit>
        ))}
        <input
          id={id}
          value={value}
          inputMode="numeric"
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: the code is what the visitor came to this page to type
          autoFocus={!isCompact}
          aria-invalid={isWrong}
          onChange={(event) => handleInput(event.target.value)}
          onPaste={handlePaste}
          onSelect={({ currentTarget: input }) => {
            // The caret cannot be seen, so it stays at the end.
            if (input.selectionStart === input.selectionEnd) {
              input.setSelectionRange(value.length, value.length);
            }
          }}
          className="absolute inset-0 w-full text-base text-transparent caret-transparent outline-none selection:bg-transparent"
        />
      </div>
      {problem && <Notice tone="bad">{t(problem)}</Notice>}
    </div>
  );
}
