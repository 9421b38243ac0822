'use client';

import { ArrowRight, Backpack, RotateCcw, Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { DailyPage } from '@/components/daily/daily-page';
import { Button } from '@/components/ui/button';
import { bakeAhead } from '@/lib/games/raycaster/client/art/bake-ahead';
import { texturesOfStart } from '@/lib/games/raycaster/client/art/textures';
import { RunResult } from './run-result';
import { SoloRun } from './solo-run';

const TERMS = [
  ['limit', Timer],
  ['death', RotateCcw],
  ['kit', Backpack],
] as const;

export function Daily() {
  const t = useTranslations('raycaster.run');
  // While the lobby is read.
  useEffect(() => void bakeAhead(texturesOfStart()), []);
  return (
    <DailyPage game="raycaster" intro={<Intro />}>
      {({ course, onExit }) => (
        <SoloRun course={course} onExit={onExit}>
          {(run) => (
            <RunResult run={run} onConfirm={onExit}>
              <Button look="primary" onClick={onExit}>
                {t('onward')}
                <ArrowRight />
              </Button>
            </RunResult>
          )}
        </SoloRun>
      )}
    </DailyPage>
  );
}

function Intro() {
  const t = useTranslations('raycaster.daily');
  return (
    <div className="grid gap-3 short:gap-2">
      <p className="short:text-sm">{t('lead')}</p>
      <ul className="grid gap-1.5 text-sm short:gap-1">
        {TERMS.map(([term, Icon]) => (
          <li key={term} className="flex items-center gap-2">
            <Icon className="size-4 shrink-0 text-accent" />
            {t(term)}
          </li>
        ))}
      </ul>
    </div>
  );
}
