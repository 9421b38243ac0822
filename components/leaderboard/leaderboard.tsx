'use client';

import clsx from 'clsx';
import { Trophy, UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Empty } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import type { Query } from '@/lib/platform/browser/client';
import type { Ranked } from '@/lib/platform/leaderboards/contract';

export const MEDALS = ['bg-[#f5c542]', 'bg-[#c9d1e0]', 'bg-[#d9935a]'];

interface Rows<Row> {
  readonly entries: readonly Row[];
  readonly around?: readonly Row[];
}

interface RowsProps<Row> {
  readonly board: Rows<Row>;
  /** What a row shows after its rank and name. */
  children(row: Row): ReactNode;
}

interface LeaderboardProps<Row> extends Pick<RowsProps<Row>, 'children'> {
  queryFor(query: { friends?: 'true' }): Query<Rows<Row>>;
}

/** Reads a leaderboard, of everyone or of one's friends. */
export function Leaderboard<Row extends Ranked>({ queryFor, children }: LeaderboardProps<Row>) {
  const [isAmongFriends, setAmongFriends] = useState(false);
  const asked = useRead(queryFor(isAmongFriends ? { friends: 'true' } : {}), { hasTexts: true });
  return (
    <div className="flex flex-col gap-3">
      <CircleChoice isAmongFriends={isAmongFriends} onChange={setAmongFriends} />
      <Loaded asked={asked}>{(board) => <RankedRows board={board}>{children}</RankedRows>}</Loaded>
      {isAmongFriends && <AddFriends />}
    </div>
  );
}

export function CircleChoice(props: { isAmongFriends: boolean; onChange(value: boolean): void }) {
  const t = useTranslations('daily.board');
  return (
    <fieldset
      aria-label={t('who')}
      className="grid grid-cols-2 gap-1 rounded-xl bg-night-950/60 p-1"
    >
      {[false, true].map((value) => (
        <button
          key={String(value)}
          type="button"
          aria-pressed={value === props.isAmongFriends}
          onClick={() => props.onChange(value)}
          className="min-h-10 cursor-pointer rounded-lg font-semibold text-muted aria-pressed:bg-night-600 aria-pressed:text-cream"
        >
          {t(value ? 'friends' : 'everyone')}
        </button>
      ))}
    </fieldset>
  );
}

export function AddFriends() {
  const t = useTranslations('daily.board');
  return (
    <ButtonLink look="quiet" href="/profile/friends">
      <UserPlus />
      {t('addFriends')}
    </ButtonLink>
  );
}

/** The top scrolls, and a player further down sees their neighbours below it. */
export function RankedRows<Row extends Ranked>({ board, children }: RowsProps<Row>) {
  const t = useTranslations('daily.board');
  const { entries, around = [] } = board;
  if (entries.length === 0) {
    return <Empty icon={<Trophy />}>{t('empty')}</Empty>;
  }
  const show = (row: Row, index: number) => (
    <li
      key={index}
      className={clsx(
        'flex min-h-11 shrink-0 items-center gap-2.5 rounded-xl px-2',
        row.isMe
          ? 'sticky inset-y-0 bg-night-600 ring-1 ring-accent ring-inset'
          : 'odd:bg-night-950/30',
      )}
    >
      <span
        className={clsx(
          'grid h-7 min-w-7 shrink-0 place-items-center rounded-full px-1 font-bold text-sm tabular-nums',
          MEDALS[row.rank - 1] ? ['text-night-950', MEDALS[row.rank - 1]] : 'text-muted',
        )}
      >
        {row.rank}
      </span>
      <span className="min-w-0 flex-1 truncate font-semibold">
        <bdi>{row.name}</bdi>
        {row.isMe && <span className="font-normal text-muted"> ({t('you')})</span>}
      </span>
      {children(row)}
    </li>
  );
  return (
    <>
      <ol
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        aria-label={t('title')}
        className="flex max-h-96 flex-col gap-0.5 overflow-y-auto"
      >
        {entries.map(show)}
      </ol>
      {around.length > 0 && (
        <ol className="flex flex-col gap-0.5 border-night-500 border-t border-dashed pt-3">
          {around.map(show)}
        </ol>
      )}
    </>
  );
}
