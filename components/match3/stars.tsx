import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import { useTranslations } from 'next-intl';
import styles from './match3.module.css';

export const EARNED = 'fill-warn stroke-[#8a4b06]';
export const UNEARNED = 'fill-night-950 stroke-night-500';

/** In step with the sound of the stars. */
const POP_DELAYS_MS = [250, 550, 850];

/** Sized by the font. The middle star stands higher. */
export function Stars({
  count,
  pops,
  className,
}: {
  count: number;
  pops?: boolean;
  className: string;
}) {
  const t = useTranslations('match3.hud');
  return (
    <span
      role="img"
      aria-label={t('stars', { count })}
      className={clsx('flex items-end justify-center', className)}
    >
      {POP_DELAYS_MS.map((delayMs, index) => (
        <Star
          key={delayMs}
          strokeWidth={1.5}
          style={{ animationDelay: `${delayMs}ms` }}
          className={clsx(
            index === 1 ? 'mb-[0.12em] size-[1.25em]' : 'size-[1em]',
            index < count ? [EARNED, pops && styles.pop] : UNEARNED,
          )}
        />
      ))}
    </span>
  );
}
