import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { addresses } from '@/lib/games/connect-four/addresses';
import { type Reports, reportOnGame } from '@/lib/games/connect-four/client/analysis/game-report';
import { useAccuracyText } from './analysis/use-accuracy-text';
import { Disc } from './disc';

type Game = Parameters<typeof addresses.analysisOf>[0];

/** Leads from a finished game to its analysis, and shows each side's accuracy meanwhile. */
export function AnalysisLink(game: Game) {
  const t = useTranslations('connect-four.analysis');
  const href = addresses.analysisOf(game);
  return (
    <ButtonLink href={href} className="flex-col gap-0!">
      {t('open')}
      <Accuracies key={href} {...game} />
    </ButtonLink>
  );
}

function Accuracies({ size, moves }: Game) {
  const t = useTranslations('connect-four.analysis');
  const figure = useAccuracyText();
  const [reports, setReports] = useState<Reports>();
  const report = useEffectEvent((signal: AbortSignal) =>
    reportOnGame(size, moves, signal, setReports),
  );
  useEffect(() => {
    const life = new AbortController();
    report(life.signal);
    return () => life.abort();
  }, []);

  return (
    <span title={t('report.accuracy')} className="flex gap-2 font-medium text-xs tabular-nums">
      {([1, 2] as const).map((tag) => (
        <span key={tag} className="flex items-center gap-1 whitespace-nowrap">
          <Disc tag={tag} className="block! size-3" />
          <span className="sr-only">{t('report.of', { name: t(`side${tag}`) })}</span>
          {figure(reports?.[tag])}
        </span>
      ))}
    </span>
  );
}
