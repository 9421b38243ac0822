'use client';

import { StepForward } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { CodeBox } from '@/components/shell/code-box';
import { JoinForm } from '@/components/shell/join-form';
import { ButtonLink } from '@/components/ui/button';
import { ReadFailure } from '@/components/ui/read-failure';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import { resumablesQuery } from '@/lib/platform/browser/resume';
import type { GameName } from '@/lib/platform/game-names';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';

export function StartPage({ game }: { game: GameName | undefined }) {
  const t = useTranslations();
  const router = useRouter();
  const resumables = useRead(resumablesQuery);
  const current = resumables.data?.find((each) => each.game === 'party');

  async function open() {
    const reply = await client.post('/api/parties', { body: { game } });
    if (reply.ok) {
      router.replace(partyAddresses.party(reply.data.code));
    }
    return reply;
  }

  return (
    <MenuScreen title={t('site.hub.party')} backHref={game ? `/${game}` : '/'}>
      <JoinForm label={t('party.start.open')} join={open}>
        <p className="text-muted">
          {game
            ? t('party.start.leadWith', { game: t(`titles.${game}`) })
            : t('party.start.lead', { max: MAX_MEMBERS })}
        </p>
      </JoinForm>
      <div className="panel p-5 sm:p-6">
        <CodeBox />
      </div>
      {current && (
        <ButtonLink href={current.href}>
          <StepForward className="fill-current" />
          {t('site.hub.backToParty')}
        </ButtonLink>
      )}
      <ReadFailure read={resumables} text={t('site.hub.unread')} />
    </MenuScreen>
  );
}
