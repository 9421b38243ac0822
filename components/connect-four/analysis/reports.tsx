import { Lightbulb } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { type Report, reportOn } from '@/lib/games/connect-four/client/analysis/report';
import type { AnalysisState } from '@/lib/games/connect-four/client/analysis/state';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import { Disc } from '../disc';
import { useAccuracyText } from './use-accuracy-text';

interface ReportsProps {
  readonly state: AnalysisState;
  readonly names: Readonly<Record<Tag, string>>;
  onPractise(tag: Tag): void;
}

/** Each side's accuracy in the game, and the way into its mistakes. */
export function Reports({ state, names, onPractise }: ReportsProps) {
  const t = useTranslations('connect-four.analysis.report');
  const figure = useAccuracyText();

  function remark(report: Report | undefined): string {
    if (!report) {
      return t('pending');
    }
    if (report.accuracy === null) {
      return t('alwaysLost');
    }
    return t(report.isEstimate ? 'provedMistakes' : 'mistakes', { count: report.mistakes.length });
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      {([1, 2] as const).map((tag) => {
        const report = reportOn(state, tag);
        return (
          <section
            key={tag}
            aria-label={t('of', { name: names[tag] })}
            className="flex flex-col justify-between gap-1.5 rounded-2xl bg-night-800 p-2.5"
          >
            <div>
              <p className="flex items-center gap-2">
                <Disc tag={tag} className="size-6 shrink-0" />
                <span className="title whitespace-nowrap text-3xl leading-none">
                  {figure(report)}
                </span>
                <span className="truncate text-muted text-xs">{t('accuracy')}</span>
              </p>
              <p className="truncate font-semibold text-sm">{names[tag]}</p>
            </div>
            {report?.mistakes.length ? (
              <Button
                className="min-h-11! gap-1.5! px-2! text-left! text-sm"
                onClick={() => onPractise(tag)}
              >
                <Lightbulb />
                <span>
                  {t('practise')}
                  <span className="block font-normal text-xs">{remark(report)}</span>
                </span>
              </Button>
            ) : (
              <p className="flex min-h-11 items-center text-muted text-sm">{remark(report)}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}
