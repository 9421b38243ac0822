import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { isAdvantage, STATS, type StatId } from '@/lib/games/dungeon/content/stats';

export const CAPTION = 'text-left font-semibold text-muted text-xs';

export function Bonuses({
  bonuses,
  title,
  className,
}: {
  bonuses: readonly { stat: StatId; value: number }[];
  title?: string;
  className?: string;
}) {
  const t = useTranslations('dungeon');
  return (
    <div className={clsx('empty:hidden', className)}>
      {title && <p className={CAPTION}>{title}</p>}
      {bonuses.map(({ stat, value }) => (
        <p key={stat} className={isAdvantage(stat, value) ? 'text-good' : 'text-bad'}>
          {isAdvantage(stat, value) ? '▲' : '▼'}{' '}
          <b>
            {value > 0 ? '+' : '−'}
            {STATS[stat].isCount ? Math.abs(value) : t('bag.percent', { value: Math.abs(value) })}
          </b>{' '}
          {t(`stats.${stat}`)}
        </p>
      ))}
    </div>
  );
}
