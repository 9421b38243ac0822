import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { Button } from '@/components/ui/button';
import { Input } from '@/lib/canvas/input';
import type { AnalysisSession } from '@/lib/games/connect-four/client/analysis/session';

const STEPS = {
  first: { plies: Number.NEGATIVE_INFINITY, keys: ['Home'], Icon: ChevronFirst },
  back: { plies: -1, keys: ['ArrowLeft'], Icon: ChevronLeft },
  forward: { plies: 1, keys: ['ArrowRight'], Icon: ChevronRight },
  last: { plies: Number.POSITIVE_INFINITY, keys: ['End'], Icon: ChevronLast },
};

interface StepperProps {
  readonly session: AnalysisSession;
  readonly ply: number;
  readonly plies: number;
}

export function Stepper({ session, ply, plies }: StepperProps) {
  const t = useTranslations('connect-four.analysis');

  useEffect(() => {
    const life = new AbortController();
    new Input(STEPS, (step) => session.step(STEPS[step].plies), life.signal);
    return () => life.abort();
  }, [session]);

  function button(name: keyof typeof STEPS) {
    const step = STEPS[name];
    return (
      <Button
        aria-label={t(`step.${name}`)}
        aria-disabled={ply === (step.plies < 0 ? 0 : plies)}
        className="px-0!"
        onClick={() => session.step(step.plies)}
      >
        <step.Icon />
      </Button>
    );
  }

  return (
    <div className="grid grid-cols-5 items-center gap-2">
      {button('first')}
      {button('back')}
      <span aria-hidden className="text-center font-semibold text-muted text-sm tabular-nums">
        {ply}/{plies}
      </span>
      {button('forward')}
      {button('last')}
    </div>
  );
}
