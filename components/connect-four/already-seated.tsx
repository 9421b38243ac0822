import { Armchair } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';

export function AlreadySeated({ gameId }: { gameId: string }) {
  const t = useTranslations('connect-four.seated');
  return (
    <MessageScreen picture={<Armchair />} title={t('title')} text={t('text')}>
      <ButtonLink look="primary" replace href={addresses.game(gameId)}>
        {t('toGame')}
      </ButtonLink>
    </MessageScreen>
  );
}
