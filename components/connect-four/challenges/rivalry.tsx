'use client';

import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';

export const rivalsQuery = client.query('/api/connect-four/friends');

/** Beside a friend: the score against them, and the way to the next game. All rows share one read. */
export function Rivalry({ id, name }: { id: string; name: string }) {
  const t = useTranslations('rivalry');
  const { data, failure } = useRead(rivalsQuery);
  const record = data && (data.find((rival) => rival.id === id) ?? { won: 0, drawn: 0, lost: 0 });
  return (
    <div data-game="connect-four" className="flex items-center justify-end gap-3">
      <p className="text-right text-muted text-xs leading-tight">
        <span aria-hidden className="title block whitespace-nowrap text-3xl text-cream">
          {record ? `${record.won} : ${record.lost}` : '– : –'}
        </span>
        {record && <span className="sr-only">{t('record', { ...record, name })}</span>}
        {failure ? t('unread') : t('caption', { drawn: record?.drawn ?? 0 })}
      </p>
      <ButtonLink
        href={addresses.challenge(id)}
        aria-label={t('challengeName', { name })}
        className="px-3!"
      >
        <Swords className="text-accent" />
        {t('challenge')}
      </ButtonLink>
    </div>
  );
}
