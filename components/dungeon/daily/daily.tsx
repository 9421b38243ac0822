'use client';

import { ShieldCheck, Timer, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import { DailyPage } from '@/components/daily/daily-page';
import { Terms } from '@/components/daily/terms';
import { ProvedPlay } from '@/components/replay/proved-play';
import { dailySeat, type ProvedDaily } from '@/lib/games/dungeon/client/daily-seat';
import { simulation } from '@/lib/games/dungeon/simulation';
import { Stage } from '../stage';
import { DailyContext } from '../use-play';
import { Briefing } from './briefing';
import { DailyEnd } from './end';
import { DailyPause } from './pause';
import { DailyPlate } from './plate';

const TERMS = [
  ['limit', Timer],
  ['rank', Trophy],
  ['own', ShieldCheck],
] as const;

export function Daily() {
  return (
    <DailyPage game="dungeon" intro={<Intro />}>
      {({ course, onExit }) => (
        <ProvedPlay game="dungeon" course={course} simulation={simulation} onExit={onExit}>
          {(run, restart) => (
            <Playing key={run.opened.id} run={run} onExit={onExit} onRestart={restart} />
          )}
        </ProvedPlay>
      )}
    </DailyPage>
  );
}

function Intro() {
  const t = useTranslations('dungeon.daily');
  return <Terms lead={t('lead')} terms={TERMS.map(([term, Icon]) => [t(`terms.${term}`), Icon])} />;
}

interface PlayingProps {
  readonly run: ProvedDaily;
  onExit(): void;
  onRestart(): void;
}

function Playing({ run, onExit, onRestart }: PlayingProps) {
  // A new seat would start the stage anew.
  const [seat] = useState(() => dailySeat(run, onExit));
  const parts = useMemo(
    () => ({
      plate: <DailyPlate run={run} />,
      briefing: <Briefing setup={run.state.setup} />,
      pause: <DailyPause run={run} onExit={onExit} onRestart={onRestart} />,
      ending: <DailyEnd run={run} onExit={onExit} />,
    }),
    [run, onExit, onRestart],
  );
  return (
    <DailyContext value={parts}>
      <Stage seat={seat} />
    </DailyContext>
  );
}
