'use client';

import { Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { use } from 'react';
import { Button } from './button';
import { CopyButton } from './copy-button';
import { linkTo } from './invite';
import { LanOrigin } from './lan-origin';

interface ShareResultProps {
  /** One line that gives nothing away. */
  readonly text: string;
  readonly path: string;
  readonly look?: 'primary' | 'secondary';
}

/** Opens the system's share sheet or, without one, copies the line and its link. */
export function ShareResult({ text, path, look = 'secondary' }: ShareResultProps) {
  const label = useTranslations('site.invite')('share');
  const url = linkTo(path, use(LanOrigin));
  if (!('share' in navigator)) {
    return <CopyButton look={look} text={`${text} ${url}`} icon={<Share2 />} label={label} />;
  }
  return (
    // Closing the share sheet rejects, and is no error.
    <Button look={look} onClick={() => navigator.share({ text, url }).catch(() => undefined)}>
      <Share2 />
      {label}
    </Button>
  );
}
