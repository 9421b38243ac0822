import { useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { Notice } from '@/components/ui/notice';
import { useSession } from './context';

export function ConnectionNotice() {
  const t = useTranslations('party');
  const failure = useStore(useSession().store, (state) => state.failure);
  return failure && <Notice tone="offline">{t('offline')}</Notice>;
}
