import copy from 'copy-to-clipboard';
import { Check, Link } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { IconButton } from '@/components/ui/button';

/** Copies a path of this site as a whole address. */
export function CopyLink({ path, label }: { path: string; label: string }) {
  const t = useTranslations('site.invite');
  const [last, setLast] = useState<{ path: string; isCopied: boolean } | null>(null);
  const outcome = last?.path === path ? last : null;

  return (
    <span className="flex items-center gap-1 text-muted text-sm">
      <span aria-live="polite">{outcome && t(outcome.isCopied ? 'copied' : 'notCopied')}</span>
      <IconButton
        label={label}
        onClick={async () => setLast({ path, isCopied: await copy(location.origin + path) })}
      >
        {outcome?.isCopied ? <Check /> : <Link />}
      </IconButton>
    </span>
  );
}
