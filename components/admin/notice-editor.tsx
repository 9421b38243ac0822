'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextArea } from '@/components/ui/fields';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { useTimeText } from '@/components/ui/use-time-text';
import type { Notice as Published } from '@/lib/admin/notices/contract';
import { MAX_NOTICE_LENGTH, type NoticeName } from '@/lib/admin/notices/text';
import { LANGUAGES } from '@/lib/platform/language';
import { useNoticeDraft } from './use-notice-draft';

const COLUMNS = 'grid gap-4 md:grid-cols-2';

export function NoticeEditor({ name, loaded }: { name: NoticeName; loaded: Published }) {
  const t = useTranslations('admin.notices');
  const timeText = useTimeText();
  const draft = useNoticeDraft(name, loaded);
  const [isDiscarding, setDiscarding] = useState(false);
  const { texts, published, isChanged, isOvertaken, isBusy } = draft;
  const state = published.updatedAt
    ? t('published', { time: timeText(published.updatedAt) })
    : t('unwritten');

  return (
    <>
      <div className={COLUMNS}>
        {LANGUAGES.map((language) => (
          <TextArea
            key={language}
            label={t(`languages.${language}`)}
            hint={t('length', { count: texts[language].length, max: MAX_NOTICE_LENGTH })}
            lang={language}
            aria-invalid={texts[language].length > MAX_NOTICE_LENGTH}
            readOnly={isBusy}
            value={texts[language]}
            onChange={(text) => draft.type(language, text)}
          />
        ))}
      </div>
      {isOvertaken && (
        <>
          <Notice tone="bad">{t('overtaken')}</Notice>
          <div className={COLUMNS}>
            {LANGUAGES.map((language) => (
              <TextArea
                key={language}
                label={t(`theirs.${language}`)}
                lang={language}
                readOnly
                value={published.texts[language]}
                onChange={() => undefined}
              />
            ))}
          </div>
        </>
      )}
      <FailureNotice failure={draft.failure} />
      <div className="flex flex-wrap items-center gap-3 max-sm:*:grow">
        <p role="status" className="mr-auto text-muted text-sm max-sm:w-full">
          {isChanged ? t('draft') : state}
        </p>
        {isChanged ? (
          <Button look="quiet" onClick={() => setDiscarding(true)}>
            {t('discard')}
          </Button>
        ) : (
          <ButtonLink look="quiet" href={`/${name}`}>
            {t('view')}
          </ButtonLink>
        )}
        {!isOvertaken && (
          <Button look="primary" isBusy={isBusy} onClick={draft.publish}>
            {t('publish')}
          </Button>
        )}
      </div>
      {/* In another place, so that a second tap on "Publish" cannot land on it. */}
      {isOvertaken && (
        <Button look="danger" className="sm:self-end" isBusy={isBusy} onClick={draft.publish}>
          {t('replace')}
        </Button>
      )}
      {isDiscarding && (
        <Dialog title={t('discardTitle')} onClose={() => setDiscarding(false)}>
          <p>{t('discardText')}</p>
          <Button
            look="danger"
            onClick={() => {
              draft.discard();
              setDiscarding(false);
            }}
          >
            {t('discard')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
