import { ArrowRight } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { AwaitedProof } from '@/components/replay/proved-play';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import type { Outcome } from '@/lib/engine/outcome';
import type { ProvedDaily } from '@/lib/games/dungeon/client/daily-seat';
import { resultText } from '@/lib/games/dungeon/result-text';
import { type DailyRun, heroOf } from '@/lib/games/dungeon/rules/daily/run';
import { clockText } from '@/lib/platform/time';

function endOf(daily: DailyRun) {
  const { status } = daily.world.run;
  if (status === 'lost') {
    return heroOf(daily).health === 0 ? 'fallen' : 'timeUp';
  }
  return status === 'won' ? 'won' : 'givenUp';
}

/** Its figures are the server's, and show once that has replayed the run. */
export function DailyEnd({ run, onExit }: { run: ProvedDaily; onExit(): void }) {
  const t = useTranslations('dungeon.daily');
  const outcome = useStore(run.proof, (proof) => proof.outcome);
  const end = endOf(run.state);
  return (
    <Sheet title={t(`ends.${end}`)} tone={end === 'fallen' ? 'bad' : 'good'} onConfirm={onExit}>
      <div className="grid min-h-24 content-center gap-1 rounded-2xl bg-night-900 p-3 text-center short:min-h-20 short:p-2">
        {outcome ? <Figures outcome={outcome} /> : <AwaitedProof run={run} />}
      </div>
      <Button look="primary" onClick={onExit}>
        {t('onward')}
        <ArrowRight />
      </Button>
    </Sheet>
  );
}

function Figures({ outcome }: { outcome: Outcome }) {
  const t = useTranslations('dungeon.daily');
  const { kills = 0, seconds = 0 } = outcome.figures;
  return (
    <>
      <p className="title text-4xl">
        {resultText(outcome, useLocale(), (place) => t(`reached.${place}`))}
      </p>
      <p className="text-muted text-sm">{t('summary', { kills, time: clockText(seconds) })}</p>
    </>
  );
}
