'use client';

import { useTranslations } from 'next-intl';
import { Loaded } from '@/components/ui/loaded';
import { Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/admin/api';
import { NOTICE_NAMES, type NoticeName } from '@/lib/admin/notices/text';
import { Heading } from './heading';
import { NoticeEditor } from './notice-editor';

export function NoticesPage() {
  const t = useTranslations('admin.notices');
  return (
    <>
      <Heading title={t('title')} />
      <p className="-mt-2 text-muted text-sm">{t('text')}</p>
      {NOTICE_NAMES.map((name) => (
        <NoticePanel key={name} name={name} />
      ))}
    </>
  );
}

function NoticePanel({ name }: { name: NoticeName }) {
  const t = useTranslations();
  const asked = useRead(client.query('/api/admin/notices/{name}', { params: { name } }));
  return (
    <Panel title={t(`noticeLinks.${name}`)} text={t(`admin.notices.${name}`)}>
      <Loaded asked={asked}>{(notice) => <NoticeEditor name={name} loaded={notice} />}</Loaded>
    </Panel>
  );
}
