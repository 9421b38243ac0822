import { MailX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { MessageScreen } from '@/components/ui/screens';
import { type Failure, isOutage } from '@/lib/platform/browser/http';

interface InviteFailureProps {
  readonly failure: Failure;
  /** Leads to opening a game of one's own. */
  readonly own: { readonly href: string; readonly label: string };
  readonly codeHref: string;
  onRetry(): void;
}

/** For an invite link that leads nowhere. */
export function InviteFailure({ failure, own, codeHref, onRetry }: InviteFailureProps) {
  const t = useTranslations('site');
  const textOf = useFailureText();
  return (
    <MessageScreen picture={<MailX />} title={t('invite.failed')} text={textOf(failure)}>
      {isOutage(failure) || failure.status === 429 ? (
        <Button look="primary" onClick={onRetry}>
          {t('common.retry')}
        </Button>
      ) : (
        <ButtonLink look="primary" href={own.href}>
          {own.label}
        </ButtonLink>
      )}
      <ButtonLink href={codeHref}>{t('invite.typeCode')}</ButtonLink>
    </MessageScreen>
  );
}
