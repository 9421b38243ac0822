import { Link2, RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { CopyButton } from '@/components/ui/copy-button';
import { linkTo, ShareButton } from '@/components/ui/invite';
import { FailureNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { Party } from '@/lib/platform/parties/contract';
import { useParty } from './context';
import { Podium } from './podium';
import { usePartyChange } from './use-party-change';

type FinaleProps = NonNullable<Party['podium']> & { readonly lanOrigin: string | undefined };

export function Finale({ path, table, lanOrigin }: FinaleProps) {
  const t = useTranslations('party.podium');
  const { party, me, isHost } = useParty();
  const { setAsHost, failure } = usePartyChange();
  const link = linkTo(path, lanOrigin);

  return (
    <Panel title={t('title')} text={t('rounds', { count: party.round?.number ?? 0 })}>
      <Podium table={table} />
      <FailureNotice failure={failure} />
      {me && (
        <div className="flex flex-wrap gap-3 *:flex-auto">
          <CopyButton look="primary" text={link} icon={<Link2 />} label={t('copy')} />
          <ShareButton link={link} />
          {isHost && (
            <Button onClick={() => setAsHost({ isOver: false })}>
              <RotateCw />
              {t('playOn')}
            </Button>
          )}
        </div>
      )}
    </Panel>
  );
}
