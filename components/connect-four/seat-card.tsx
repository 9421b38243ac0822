import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmoteIcon } from '@/components/chat/emotes';
import { DISC_COLOURS } from '@/lib/games/connect-four/client/board/palette';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import type { SeatRating } from '@/lib/games/connect-four/rules/match';
import { Disc } from './disc';
import { RatingText } from './rating-text';
import type { ShownEmote } from './use-emotes';

export interface SeatInfo {
  readonly tag: Tag;
  readonly name: string;
  /** Such as "You" or "Away". */
  readonly note?: string;
  readonly wins?: number;
  readonly rating?: SeatRating;
  readonly clock?: ReactNode;
  readonly emote?: ShownEmote;
}

export function SeatCard({
  seat,
  isToMove,
  hasWon,
}: {
  seat: SeatInfo;
  isToMove: boolean;
  hasWon: boolean;
}) {
  const t = useTranslations('connect-four.seat');
  const isLit = isToMove || hasWon;
  // Beside a rating there is no room to say what the lit clock shows.
  const notes = [seat.note, isToMove && !seat.rating && t('toMove')].filter(Boolean).join(' · ');
  const rating = seat.rating && <RatingText {...seat.rating} />;

  return (
    <li
      aria-current={isToMove}
      style={{ borderColor: isLit ? DISC_COLOURS[seat.tag].base : undefined }}
      className={clsx(
        'grid h-16 min-w-0 grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2.5 rounded-2xl border-2 border-transparent px-2.5 max-sm:gap-x-1.5 max-sm:px-1.5 transition-colors short:h-12 lg:px-4',
        isLit ? 'bg-night-700' : 'bg-night-800',
        seat.clock && 'portrait:h-22 portrait:content-center portrait:gap-y-1',
        seat.clock &&
          (seat.wins === undefined
            ? 'portrait:grid-cols-[auto_minmax(0,1fr)]'
            : 'landscape:grid-cols-[auto_minmax(0,1fr)_auto_auto] landscape:short:gap-x-1.5'),
      )}
    >
      <span className="relative shrink-0">
        <Disc tag={seat.tag} className="size-9 short:size-7 lg:size-10" />
        {seat.emote && (
          <EmoteIcon
            key={seat.emote.id}
            emote={seat.emote.emote}
            className="absolute -inset-0.5 z-10 animate-rise ring-3 ring-night-950"
          />
        )}
        {hasWon && (
          <Crown className="absolute -top-3 -left-2 size-5 -rotate-25 fill-warn text-warn" />
        )}
      </span>
      <span className="min-w-0 flex-1 leading-tight">
        <bdi className="wrap-anywhere line-clamp-2 font-bold max-sm:text-sm max-sm:leading-4 short:line-clamp-1">
          {seat.name}
        </bdi>
        <span className="sr-only">{t(`colour${seat.tag}`)}</span>
        <span className="block truncate text-muted text-xs">
          {rating && (
            <span className="portrait:hidden">
              {rating}
              {notes && ' · '}
            </span>
          )}
          {notes}
        </span>
      </span>
      {seat.wins !== undefined && (
        <span
          role="img"
          aria-label={t('wins', { wins: seat.wins })}
          className={clsx('title text-4xl', seat.clock && 'text-accent')}
        >
          {seat.wins}
        </span>
      )}
      {seat.clock && (
        // Upright, two cards share the width, and the rating finds no room beside the disc.
        <span
          className={clsx(
            'flex items-center gap-1 *:last:flex-1 portrait:col-span-full',
            seat.rating?.change && 'max-[23rem]:text-xs',
          )}
        >
          {rating && <span className="text-muted text-xs landscape:hidden">{rating}</span>}
          {seat.clock}
        </span>
      )}
    </li>
  );
}
