'use client';

import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { FailureNotice } from '@/components/ui/notice';
import type { useJoin } from './use-join';

/** The end of every form that joins a game: the name, what went wrong, and the button. */
export function SeatFields({ name, setName, failure, isBusy }: ReturnType<typeof useJoin>) {
  const t = useTranslations('connect-four');
  return (
    <>
      <TextField label={t('names.yours')} autoComplete="nickname" value={name} onChange={setName} />
      <FailureNotice failure={failure} />
      <Button look="primary" type="submit" isBusy={isBusy}>
        {t('join.submit')}
      </Button>
    </>
  );
}
