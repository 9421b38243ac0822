import { AppWindow } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { MessageScreen } from '@/components/ui/screens';

export function Elsewhere() {
  const t = useTranslations('dungeon.elsewhere');
  return (
    <MessageScreen picture={<AppWindow />} title={t('title')} text={t('text')}>
      <Button look="primary" onClick={() => location.reload()}>
        {t('action')}
      </Button>
    </MessageScreen>
  );
}
