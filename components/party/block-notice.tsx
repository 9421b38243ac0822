import { useTranslations } from 'next-intl';
import { Notice } from '@/components/ui/notice';
import { useParty } from './context';

export function BlockNotice() {
  const t = useTranslations('party');
  const blocked = useParty().party.members.find((each) => each.isBlocked && !each.isWatching);
  return blocked && <Notice tone="info">{t('sitsOut', { name: blocked.name })}</Notice>;
}
