import { useFormatter } from 'next-intl';
import type { Report } from '@/lib/games/connect-four/client/analysis/report';

/** Without a report, it is still being worked out. */
export function useAccuracyText(): (report: Report | undefined) => string {
  const format = useFormatter();
  return (report) => {
    if (!report || report.accuracy === null) {
      return report ? '–' : '…';
    }
    // Rounded down, so that 100% means no mistake at all.
    const share = Math.floor(100 * report.accuracy + 1e-9) / 100;
    return `${report.isEstimate ? '~' : ''}${format.number(share, { style: 'percent' })}`;
  };
}
