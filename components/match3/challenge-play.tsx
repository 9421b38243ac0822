'use client';

import { clsx } from 'clsx';
import { Flag, ListOrdered, Swords } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import type { Play } from '@/lib/games/match3/client/play';
import type { Session } from '@/lib/games/match3/client/session';

import type { Challenge } from '@/lib/games/match3/contract';
import type { Attempt } from '@/lib/games/match3/shapes';
import { ConfirmDialog } from './confirm-dialog';
import styles from './match3.module.css';
import { PlayScreen } from './play-screen';
import { ChallengeRanking, useStandingText } from './ranking';

const RIVALS_SHOWN = 2;

interface Props {
  readonly session: Session;
  readonly play: Play;
  readonly attempt: Attempt;
  readonly kind: 'daily' | 'challenge' | 'ownLevel';
  /** The standings, if they can be read. An attempt can be finished without them. */
  readonly challenge?: Challenge | null;
  /** Says if the standings are out of date. */
  readonly notice?: ReactNode;
  /** Stands beside the result's way on. */
  readonly like?: ReactNode;
  onLeave(): void;
}

export function ChallengePlay({
  session,
  play,
  attempt: { home },
  kind,
  challenge,
  notice,
  like,
  onLeave,
}: Props) {
  const t = useTranslations('match3');

  const isRanked = 'isRanked' in home && home.isRanked;
  const me = challenge?.me;
  const [isAsking, setAsking] = useState(false);

  function giveUp(): void {
    play.giveUp();
    onLeave();
  }

  return (
    <>
      <PlayScreen
        {...{ session, play }}
        caption={t(`hud.${isRanked ? kind : 'unranked'}`)}
        subject="challenge"
        exit={
          <IconButton label={t('result.standings')} onClick={onLeave}>
            <ListOrdered />
          </IconButton>
        }
        pauseActions={
          <Button onClick={isRanked ? () => setAsking(true) : giveUp}>
            <Flag />
            {t('pause.giveUp')}
          </Button>
        }
        result={
          <>
            {notice}
            {challenge && (
              <ChallengeRanking
                board={{
                  entries: challenge.entries.slice(0, 3),
                  around: me && !challenge.entries.slice(0, 3).some(({ isMe }) => isMe) ? [me] : [],
                }}
              />
            )}
            <div className="flex flex-wrap gap-3 [&_button]:grow">
              <Button look="primary" onClick={onLeave}>
                {t('result.standings')}
              </Button>
              {like}
            </div>
          </>
        }
      >
        {challenge && <Rivals challenge={challenge} />}
      </PlayScreen>
      {isAsking && (
        <ConfirmDialog
          title={t('giveUp.title')}
          text={t('giveUp.text')}
          confirm={t('pause.giveUp')}
          isDestructive
          onConfirm={giveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Those still playing first, then the best. */
function Rivals({ challenge }: { challenge: Challenge }) {
  const t = useTranslations('match3.ranking');
  const format = useFormatter();
  const textOf = useStandingText();
  const rivals = challenge.entries
    .filter(({ isMe }) => !isMe)
    .sort((one, other) => Number(one.isFinished) - Number(other.isFinished))
    .slice(0, RIVALS_SHOWN);

  return (
    <ul
      aria-label={t('live')}
      className={clsx(
        styles.glass,
        'grid gap-1 rounded-2xl px-3 py-2 text-sm empty:hidden tight:py-1',
      )}
    >
      {rivals.map((rival) => (
        <li key={rival.attemptId} className="flex items-center gap-2">
          <Swords className="size-4 shrink-0 text-accent" />
          <span className="truncate font-semibold">{rival.name}</span>{' '}
          <span className="mr-auto shrink-0 text-muted text-xs">{textOf(rival)}</span>{' '}
          <span key={rival.score} className={clsx('font-bold text-warn tabular-nums', styles.bump)}>
            {format.number(rival.score)}
          </span>
        </li>
      ))}
    </ul>
  );
}
