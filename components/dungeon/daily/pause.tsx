import { Flag, LogOut, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { DeviceToggles } from '@/components/shell/device-toggles';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import type { ProvedDaily } from '@/lib/games/dungeon/client/daily-seat';
import { ControlsHelp } from '../panels';
import { usePlay } from '../use-play';
import { Briefing } from './briefing';

interface DailyPauseProps {
  readonly run: ProvedDaily;
  onExit(): void;
  onRestart(): void;
}

/** Also what a daily opens with, before its time starts to run. */
export function DailyPause({ run, onExit, onRestart }: DailyPauseProps) {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const [isAsking, setAsking] = useState(false);
  const isRanked = run.opened.kind === 'try';
  const hasBegun = play.world.run.tick > 0;
  const resume = () => play.open(null);

  if (isAsking) {
    return (
      <Dialog key="asking" title={t('daily.giveUpTitle')} onClose={() => setAsking(false)}>
        <p className="text-muted">{t('daily.giveUpText')}</p>
        <div className="flex flex-wrap gap-3 *:flex-auto">
          <Button onClick={() => setAsking(false)}>{t('daily.keepPlaying')}</Button>
          <Button look="danger" onClick={() => run.giveUp()}>
            {t('daily.giveUp')}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t(hasBegun ? 'pause.title' : 'daily.briefing')}
      closeKeys={play.controls.input.bindings.pause.keys}
      onClose={resume}
    >
      <Briefing setup={run.state.setup} />
      <Button look="primary" onClick={resume}>
        {t(hasBegun ? 'pause.resume' : 'daily.begin')}
      </Button>
      {!hasBegun && <p className="text-muted text-sm">{t('daily.scoring')}</p>}
      {hasBegun && (
        <>
          <div className="flex flex-wrap gap-3 *:flex-auto *:px-3">
            <Button onClick={isRanked ? onExit : onRestart}>
              {isRanked ? <LogOut /> : <RotateCcw />}
              {t(isRanked ? 'daily.leave' : 'daily.restart')}
            </Button>
            <Button onClick={() => (isRanked ? setAsking(true) : run.giveUp())}>
              <Flag />
              {t('daily.giveUp')}
            </Button>
          </div>
          <DeviceToggles />
          <ControlsHelp />
        </>
      )}
    </Dialog>
  );
}
