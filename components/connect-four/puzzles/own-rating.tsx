import { useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import type { SavedProgress } from '@/lib/games/connect-four/client/puzzle-progress';
import { ratingAfter } from '@/lib/games/connect-four/rules/puzzle-rating';

interface OwnRatingProps {
  readonly saved: SavedProgress;
  /** From number 1 on. */
  readonly puzzleRatings: readonly number[];
  readonly change?: number | null;
}

export function OwnRating({ saved, puzzleRatings, change }: OwnRatingProps) {
  const t = useTranslations('connect-four.puzzles');
  const progress = useStore(saved.store);
  const { unread } = useStore(saved.slot.status);
  // A save that could not be read must not look like a new player's.
  const isKnown = progress && !(unread && progress.passed.length + progress.failed.length === 0);
  const rating = isKnown && ratingAfter(progress, puzzleRatings);
  return (
    <p className="flex flex-wrap items-baseline gap-x-2">
      <span className="text-muted text-sm">{t('rating')} </span>
      <span className="title text-3xl leading-none">
        {rating ? `${rating.rating}${rating.isProvisional ? '?' : ''}` : '…'}
      </span>
      {change ? (
        <span className={`font-bold text-sm ${change > 0 ? 'text-good' : 'text-bad'}`}>
          {change > 0 ? ` +${change}` : ` −${-change}`}
        </span>
      ) : null}
    </p>
  );
}
