import { KeyRound, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { MenuCard } from '@/components/ui/menu-card';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';

export function OnlineMenu() {
  const t = useTranslations('connect-four');
  return (
    <MenuScreen title={t('menu.online')} backHref={addresses.menu}>
      <MenuCard
        isPrimary
        href={addresses.create}
        icon={<Plus />}
        title={t('create.title')}
        text={t('create.text')}
      />
      <MenuCard
        href={addresses.join}
        icon={<KeyRound />}
        title={t('join.title')}
        text={t('join.text')}
      />
    </MenuScreen>
  );
}
