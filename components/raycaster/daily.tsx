'use client';

import { ArrowRight, Backpack, RotateCcw, Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { DailyPage } from '@/components/daily/daily-page';
import { Terms } from '@/components/daily/terms';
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
  return <Terms lead={t('lead')} terms={TERMS.map(([term, Icon]) => [t(term), Icon])} />;
}
