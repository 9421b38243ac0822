'use client';

import { Hourglass, Plus, UserPlus } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { Avatar } from '@/components/profile/avatar';
import { useTabNotice } from '@/components/shell/use-tab-notice';
import { ButtonLink, PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Empty, Panel } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import type { Challenge, OngoingGame } from '@/lib/games/connect-four/contract';
import { useContacts } from '@/lib/platform/browser/contacts';
import { checkForTurn, expectTurn } from '@/lib/platform/browser/expected-turn';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { MiniBoard } from '../mini-board';
import { RatingText } from '../rating-text';
import { TimeToMove } from '../time-to-move';
import { useShownName } from '../use-shown-name';
import { useTermsText } from '../use-terms-text';
import { Rivalry, rivalsQuery } from './rivalry';

/** The ways to a game that do not need both players here at once. */
export function ChallengesScreen() {
  const t = useTranslations('connect-four.challenges');
  const yourTurn = useTranslations('connect-four.seat')('yourTurn');
  const waiting = useRead(client.query('/api/connect-four/waiting'));
  const { reload } = waiting;
  useTabNotice(waiting.data?.games.some(({ isYourTurn }) => isYourTurn) ? yourTurn : null);
  useEffect(() => {
    const life = new AbortController();
    onPageBack(reload, life.signal);
    return () => life.abort();
  }, [reload]);
  useEffect(() => checkForTurn(reload), [reload]);
  useEffect(() => {
    for (const { moveDeadline } of waiting.data?.games ?? []) {
      expectTurn(moveDeadline);
    }
  }, [waiting.data]);
  // A friend's challenge comes with a call, and the contacts are the first to hear of that.
  useEffect(
    () =>
      useContacts.subscribe((now, before) => {
        if (before && now?.invitations.length !== before.invitations.length) {
          reload();
        }
      }),
    [reload],
  );

  return (
    <MenuScreen title={t('title')} backHref={addresses.online} isWide>
      <Loaded asked={{ ...waiting, isLoading: false }}>
        {({ games, challenges }) => {
          const ofKind = (kind: Challenge['kind']) =>
            challenges
              .filter((challenge) => challenge.kind === kind)
              .map((challenge) => <ChallengeRow key={challenge.gameId} {...challenge} />);
          const running = games.map((game) => <GameRow key={game.id} {...game} />);
          const own = [...ofKind('received'), ...running, ...ofKind('own')];
          const open = ofKind('open');
          return (
            <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
              {own.length > 0 && (
                <Panel title={t('yours')} className="col-span-full">
                  <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">{own}</ul>
                </Panel>
              )}
              <Panel title={t('open')}>
                {open.length === 0 && <Empty icon={<Hourglass />}>{t('noneOpen')}</Empty>}
                <ul className="flex flex-col gap-2 empty:hidden">{open}</ul>
                <ButtonLink look="primary" href={addresses.openChallenge}>
                  <Plus />
                  {t('post')}
                </ButtonLink>
              </Panel>
              <Friends />
            </div>
          );
        }}
      </Loaded>
    </MenuScreen>
  );
}

interface RowProps {
  readonly href: string;
  readonly picture: ReactNode;
  readonly title: ReactNode;
  readonly status: string;
  readonly isUrgent: boolean;
  readonly children: ReactNode;
}

function Row({ href, picture, title, status, isUrgent, children }: RowProps) {
  return (
    <li>
      <PageLink
        href={href}
        className="flex items-center gap-3 rounded-2xl bg-night-700 p-2.5 hover:bg-night-600"
      >
        {picture}
        <span className="grid flex-1 text-muted text-xs">
          <span className="truncate font-bold text-base text-cream">{title}</span>
          <span>{children}</span>
        </span>
        <span
          className={`shrink-0 rounded-full px-2.5 py-1 font-bold text-xs ${isUrgent ? 'bg-accent text-night-950' : 'bg-night-900 text-muted'}`}
        >
          {status}
        </span>
      </PageLink>
    </li>
  );
}

function GameRow(game: OngoingGame) {
  const t = useTranslations('connect-four');
  const shownName = useShownName();
  const termsText = useTermsText();
  return (
    <Row
      href={addresses.game(game.id)}
      picture={
        <MiniBoard size={game.fieldSize} moves={game.moves} isLive className="size-14 shrink-0" />
      }
      title={<bdi>{shownName(game.players[2 - game.you]?.name ?? '')}</bdi>}
      status={t(game.isYourTurn ? 'seat.yourTurn' : 'challenges.theirTurn')}
      isUrgent={game.isYourTurn}
    >
      {game.daysPerMove && game.moveDeadline ? (
        <TimeToMove deadline={game.moveDeadline} />
      ) : (
        termsText(game)
      )}
    </Row>
  );
}

function ChallengeRow(challenge: Challenge) {
  const { kind, gameId, gameCode, hostName, hostRating, challenged, fieldSize, createdAt } =
    challenge;
  const t = useTranslations('connect-four.challenges');
  const format = useFormatter();
  const termsText = useTermsText();
  const isOwn = kind === 'own';
  return (
    <Row
      href={isOwn ? addresses.game(gameId) : addresses.invite(gameCode)}
      picture={<MiniBoard size={fieldSize} className="size-14 shrink-0" />}
      title={<bdi>{isOwn ? (challenged ?? t('anyone')) : hostName}</bdi>}
      status={t(`kinds.${kind}`)}
      isUrgent={!isOwn}
    >
      {!isOwn && (
        <>
          <RatingText {...hostRating} /> ·{' '}
        </>
      )}
      {termsText(challenge)} · {fieldSize.x}&nbsp;×&nbsp;{fieldSize.y} ·{' '}
      {format.relativeTime(Math.min(createdAt, Date.now()), Date.now())}
    </Row>
  );
}

function Friends() {
  const t = useTranslations('connect-four.challenges');
  const rivals = useRead(rivalsQuery);
  return (
    <Panel title={t('friends')}>
      <Loaded asked={{ ...rivals, isLoading: false }}>
        {(all) => (
          <ul className="flex flex-col gap-4 empty:hidden">
            {all.map(({ id, name }) => (
              <li key={id} className="flex flex-wrap items-center justify-end gap-3">
                <Avatar id={id} />
                <bdi className="min-w-20 flex-1 truncate font-bold">{name}</bdi>
                <Rivalry id={id} name={name} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <ButtonLink look="quiet" href="/profile/friends">
        <UserPlus />
        {t('addFriends')}
      </ButtonLink>
    </Panel>
  );
}
