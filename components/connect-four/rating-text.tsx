import { useFormatter, useTranslations } from 'next-intl';
import type { SeatRating } from '@/lib/games/connect-four/rules/match';

type RatingTextProps = Omit<SeatRating, 'change'> & { readonly change?: number | null };

/** `1500? +162`, where the question mark stands for a provisional rating. */
export function RatingText({ rating, isProvisional, change = null }: RatingTextProps) {
  const t = useTranslations('connect-four.rating');
  const format = useFormatter();
  return (
    <span className="whitespace-nowrap tabular-nums">
      <span className="sr-only">{t(isProvisional ? 'provisional' : 'title')} </span>
      {rating}
      {isProvisional && <span aria-hidden>?</span>}
      {change !== null && (
        <strong className={change < 0 ? 'text-bad' : 'text-good'}>
          {' '}
          {format.number(change, { signDisplay: 'always' })}
        </strong>
      )}
    </span>
  );
}
