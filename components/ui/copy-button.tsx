'use client';

import copy from 'copy-to-clipboard';
import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from './button';

const COPIED_MS = 2000;

interface CopyButtonProps {
  readonly look: 'primary' | 'secondary';
  readonly text: string;
  readonly icon: ReactNode;
  readonly label: string;
}

export function CopyButton({ look, text, icon, label }: CopyButtonProps) {
  const t = useTranslations('site.invite');
  const [outcome, setOutcome] = useState<'copied' | 'notCopied' | null>(null);

  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(null), COPIED_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [outcome]);

  // The library also copies on the plain HTTP of a LAN, where there is no clipboard API.
  return (
    <Button
      look={look}
      aria-live="polite"
      onClick={async () => setOutcome((await copy(text)) ? 'copied' : 'notCopied')}
    >
      {outcome === 'copied' ? <Check /> : icon}
      {outcome ? t(outcome) : label}
    </Button>
  );
}
