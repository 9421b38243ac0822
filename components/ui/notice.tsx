'use client';

import { clsx } from 'clsx';
import { CircleAlert, Info, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Failure } from '@/lib/platform/browser/http';

const TONES = {
  info: { Icon: Info, colours: 'border-night-600 bg-night-800 text-muted' },
  offline: { Icon: WifiOff, colours: 'border-warn/40 bg-night-800 text-warn' },
  bad: { Icon: CircleAlert, colours: 'border-bad/40 bg-night-800 text-bad' },
};

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }) {
  const { Icon, colours } = TONES[tone];
  return (
    <p
      role={tone === 'bad' ? 'alert' : 'status'}
      className={clsx(
        'flex gap-2.5 rounded-xl border px-3 py-2.5 text-left text-sm short:py-1.5',
        colours,
      )}
    >
      <Icon className="size-5 shrink-0" />
      <span className="wrap-anywhere">{children}</span>
    </p>
  );
}

export function useFailureText(): (failure: Failure) => string {
  const t = useTranslations('site.common');
  return (failure) => failure.message ?? t('unreachable');
}

export function FailureNotice({ failure }: { failure: Failure | null }) {
  const textOf = useFailureText();
  return failure && <Notice tone="bad">{textOf(failure)}</Notice>;
}
