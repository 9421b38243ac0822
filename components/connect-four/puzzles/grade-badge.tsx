import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { GRADES, type Grade } from '@/lib/games/connect-four/rules/puzzles';

export function GradeBadge({ grade }: { grade: Grade }) {
  const t = useTranslations('connect-four.puzzles.grades');
  return (
    <span className="inline-flex items-center gap-2 rounded-full bg-night-700 px-3 py-1.5 font-semibold text-sm">
      <span aria-hidden className="flex items-end gap-0.5">
        {GRADES.map((each, index) => (
          <span
            key={each}
            style={{ height: 5 + 3 * index }}
            className={clsx('w-1', index <= GRADES.indexOf(grade) ? 'bg-accent' : 'bg-night-500')}
          />
        ))}
      </span>
      {t(grade)}
    </span>
  );
}
