import { getFormatter, getLocale, getTranslations } from 'next-intl/server';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { isDatabaseDown } from '@/db/errors';
import { readNotice } from '@/lib/admin/notices/store';
import type { NoticeName } from '@/lib/admin/notices/text';
import { LANGUAGES } from '@/lib/platform/language';

/** What the operator wrote, in the reader's language or else in the other one. */
export async function OperatorText({ name }: { name: NoticeName }) {
  const t = await getTranslations('notices.operator');
  const notice = await readNotice(name).catch((error: unknown) =>
    isDatabaseDown(error) ? undefined : Promise.reject(error),
  );
  if (!notice) {
    return <Notice tone="offline">{t('unreadable')}</Notice>;
  }
  const { texts, updatedAt } = notice;
  const language = [await getLocale(), ...LANGUAGES].find((each) => texts[each]);
  if (!language || !updatedAt) {
    return <Notice tone="info">{t(`missing.${name}`)}</Notice>;
  }
  const day = (await getFormatter()).dateTime(updatedAt, { dateStyle: 'long' });
  return (
    <Panel title={t('title')} text={t('asOf', { day })}>
      <p lang={language} className="wrap-anywhere whitespace-pre-wrap leading-relaxed">
        {texts[language]}
      </p>
    </Panel>
  );
}
