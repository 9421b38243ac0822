import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { MenuScreen } from '@/components/ui/screens';
import type { NoticeName } from '@/lib/admin/notices/text';
import { OperatorText } from './operator-text';
import { StoredData } from './stored-data';

export async function metadataOf(name: NoticeName): Promise<Metadata> {
  return { title: (await getTranslations('noticeLinks'))(name) };
}

export function LegalPage() {
  const t = useTranslations('noticeLinks');
  return (
    <MenuScreen title={t('legal')} isWide>
      <OperatorText name="legal" />
    </MenuScreen>
  );
}

export function PrivacyPage() {
  const t = useTranslations('noticeLinks');
  return (
    <MenuScreen title={t('privacy')} isWide>
      <OperatorText name="privacy" />
      <StoredData />
    </MenuScreen>
  );
}
