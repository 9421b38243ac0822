import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { MessageScreen } from '@/components/ui/screens';

export function NotFound() {
  const t = useTranslations('site');
  return (
    <MessageScreen
      picture={<span className="title text-[10rem] short:text-8xl">404</span>}
      title={t('notFound.title')}
      text={t('notFound.text')}
    >
      <ButtonLink look="primary" href="/">
        {t('common.toHub')}
      </ButtonLink>
    </MessageScreen>
  );
}
