import { Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { partyAddresses } from '@/lib/platform/parties/addresses';

export function FriendsLink({ look }: { look?: 'primary' }) {
  const t = useTranslations('autobattler.menu');
  return (
    <ButtonLink look={look} href={partyAddresses.startWith('autobattler')}>
      <Users />
      {t('friends')}
    </ButtonLink>
  );
}
