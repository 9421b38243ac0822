'use client';

import { Play, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { MessageScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import { dailyPath } from '@/lib/platform/runs/addresses';

/** For a viewer who can still rank in the daily: the result to beat, and the way to their own try. */
export function HiddenReplay({ id }: { id: string }) {
  const t = useTranslations('daily.replay');
  const titles = useTranslations('titles');
  const asked = useRead(client.query('/api/replays/{id}/summary', { params: { id } }), {
    hasTexts: true,
  });
  return (
    <Loaded asked={asked}>
      {({ game, day, title, name, result }) => (
        <MessageScreen
          picture={<Swords className="size-16 text-accent" />}
          title={result}
          text={t('hidden', { name, game: titles(game), title })}
        >
          <ButtonLink look="primary" href={dailyPath(game, day ?? undefined)}>
            <Play className="fill-current" />
            {t('playYourself')}
          </ButtonLink>
        </MessageScreen>
      )}
    </Loaded>
  );
}
