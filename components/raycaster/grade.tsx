import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { runTimeText } from '@/lib/games/raycaster/progress';
import type { Grade } from '@/lib/games/raycaster/rules/outcome';

const COLOURS: Record<Grade, string> = {
  S: 'bg-[#f5c542]',
  A: 'bg-good',
  B: 'bg-[#7cc4ff]',
  C: 'bg-[#d9935a]',
  D: 'bg-muted',
};

export function GradeBadge({ grade, isLarge }: { grade: Grade; isLarge?: boolean }) {
  const t = useTranslations('raycaster.run');
  return (
    <span
      role="img"
      aria-label={t('grade', { grade })}
      className={clsx(
        'grid shrink-0 place-items-center font-bold font-sans text-night-950 leading-none',
        isLarge ? 'size-12 rounded-xl text-3xl' : 'size-6 rounded-md text-sm',
        COLOURS[grade],
      )}
    >
      {grade}
    </span>
  );
}

export function GradedTime({ time, grade }: { time: number; grade: Grade }) {
  return (
    <p className="flex items-center justify-center gap-3">
      <span className="title text-6xl short:text-5xl">{runTimeText(time, useLocale())}</span>
      <GradeBadge grade={grade} isLarge />
    </p>
  );
}
