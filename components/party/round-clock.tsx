import { Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { clockText, SECOND } from '@/lib/platform/time';
import { useServerNow } from './context';

export function RoundClock({ endsAt }: { endsAt: number }) {
  const t = useTranslations('party.round');
  const seconds = Math.max(0, Math.ceil((endsAt - useServerNow(250)) / SECOND));
  return (
    <span
      role="timer"
      aria-label={t('timeLeft')}
      className="flex shrink-0 items-center gap-1 font-bold tabular-nums"
    >
      <Timer className="size-[1.15em] text-accent" />
      {clockText(seconds)}
    </span>
  );
}
