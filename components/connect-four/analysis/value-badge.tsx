import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { Value } from '@/lib/games/connect-four/rules/values';

const LOOKS = {
  win: 'bg-good text-night-950',
  draw: 'bg-muted text-night-950',
  loss: 'bg-night-700 text-bad',
  unknown: 'border border-muted/70 border-dashed bg-night-900 text-muted',
};

const SIGNS = { win: '+', draw: '=', loss: '−' };

export function useEstimateText(): (estimate: number) => string {
  const format = useFormatter();
  return (estimate) =>
    format.number(estimate, {
      signDisplay: 'exceptZero',
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
}

/** A column's value in words, such as "wins in 7". */
export function useValueText(): (value: Value) => string {
  const t = useTranslations('connect-four.analysis.value');
  const estimateText = useEstimateText();
  return (value) => {
    if (value.outcome === 'unknown') {
      return t('unknown', { estimate: estimateText(value.estimate) });
    }
    return value.outcome === 'draw' ? t('draw') : t(value.outcome, { moves: value.moves ?? 0 });
  };
}

/** Fills the hole in which a disc would land. Small holes get a sign in place of the word. */
export function ValueBadge({ value, isBest }: { value: Value; isBest: boolean }) {
  const t = useTranslations('connect-four.analysis.badge');
  const estimateText = useEstimateText();
  const { outcome } = value;
  const moves = 'moves' in value ? value.moves : null;

  return (
    <span
      className={clsx(
        'flex size-[78cqw] flex-col items-center justify-center rounded-full font-bold leading-none',
        LOOKS[outcome],
        isBest && 'outline-[4cqw] outline-cream',
      )}
    >
      <span className="@max-[2.6rem]:hidden text-[max(0.55rem,15cqw)]">{t(outcome)}</span>
      <span className="@max-[2.6rem]:hidden text-[25cqw] empty:hidden">
        {value.outcome === 'unknown' ? estimateText(value.estimate) : moves && t('in', { moves })}
      </span>
      {value.outcome === 'unknown' ? (
        <span className="@min-[2.6rem]:hidden text-[29cqw]">{estimateText(value.estimate)}</span>
      ) : (
        <span className="@min-[2.6rem]:hidden text-[40cqw]">
          {SIGNS[value.outcome]}
          {moves}
        </span>
      )}
    </span>
  );
}
