'use client';

import { History, Play, SearchX } from 'lucide-react';
import { useParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { MessageScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import type { GameName } from '@/lib/platform/game-names';
import { dailyPath } from '@/lib/platform/runs/addresses';
import type { Replay } from '@/lib/platform/runs/contract';
import { HiddenReplay } from './hidden-replay';

const PICTURE = 'size-16 text-accent';

interface ReplayPageProps {
  readonly game: GameName;
  canShow(rulesVersion: number): boolean;
  /** The game's picture of the run, within a `ReplayFrame`. */
  children(replay: Replay): ReactNode;
}

/** The page at `/<game>/replays/[id]`. */
export function ReplayPage({ game, canShow, children }: ReplayPageProps) {
  const t = useTranslations('daily');

  const { id } = useParams<{ id: string }>();
  const asked = useRead(client.query('/api/replays/{id}', { params: { id } }), { hasTexts: true });
  const { data, failure } = asked;

  const message = (picture: ReactNode, title: string, text: string) => (
    <MessageScreen picture={picture} title={title} text={text}>
      <ButtonLink look="primary" href={dailyPath(game)}>
        <Play className="fill-current" />
        {t('toToday')}
      </ButtonLink>
    </MessageScreen>
  );
  if (failure?.code === 'replay_hidden') {
    return <HiddenReplay id={id} />;
  }
  if (failure?.status === 404 || (data && data.game !== game)) {
    return message(<SearchX className={PICTURE} />, t('replay.missing'), t('replay.missingText'));
  }
  if (data && !canShow(data.rulesVersion)) {
    const text = t('replay.otherRulesText', { name: data.name, result: data.result });
    return message(<History className={PICTURE} />, t('replay.otherRules'), text);
  }
  return <Loaded asked={asked}>{children}</Loaded>;
}
