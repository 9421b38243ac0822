'use client';

import { MailX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen, MessageScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import { isOutage } from '@/lib/platform/browser/http';
import { AlreadySeated } from './already-seated';
import { MiniBoard } from './mini-board';
import { SeatFields } from './seat-fields';
import { useJoin } from './use-join';
import { useTermsText } from './use-terms-text';

/** Where an invite link leads. Opening it takes no seat, since messengers open links too. */
export function InvitationScreen({ code }: { code: string }) {
  const t = useTranslations();
  const textOf = useFailureText();
  const { data, failure, reload } = useRead(
    client.query('/api/connect-four/invitations/{code}', { params: { code } }),
  );
  const joining = useJoin();
  const termsText = useTermsText();

  if (failure) {
    return (
      <MessageScreen
        picture={<MailX />}
        title={t('connect-four.invitation.failed')}
        text={textOf(failure)}
      >
        {isOutage(failure) || failure.status === 429 ? (
          <Button look="primary" onClick={reload}>
            {t('site.common.retry')}
          </Button>
        ) : (
          <ButtonLink look="primary" href={addresses.create}>
            {t('connect-four.create.title')}
          </ButtonLink>
        )}
        <ButtonLink href={addresses.join}>{t('connect-four.invitation.typeCode')}</ButtonLink>
      </MessageScreen>
    );
  }
  if (!data) {
    return <LoadingScreen />;
  }

  const { hostName, fieldSize, gameId } = data;
  if (gameId) {
    return <AlreadySeated gameId={gameId} />;
  }
  return (
    <MenuScreen title={t('connect-four.invitation.title')}>
      <Form onSubmit={() => joining.join(code)}>
        <div className="flex items-center gap-5">
          <MiniBoard size={fieldSize} className="size-16 shrink-0 min-[24rem]:size-28" />
          <p className="wrap-anywhere text-lg">
            {t('connect-four.invitation.text', { name: hostName, ...fieldSize })}
            <span className="mt-1 block text-muted text-sm">
              {termsText(data)} · {t(`connect-four.terms.${data.public ? 'public' : 'private'}`)}
            </span>
          </p>
        </div>
        <SeatFields {...joining} />
      </Form>
    </MenuScreen>
  );
}
