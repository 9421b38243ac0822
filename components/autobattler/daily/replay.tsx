'use client';

import { Coins, Heart } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useMemo, useRef, useState } from 'react';
import { ReplayFrame } from '@/components/replay/replay-frame';
import { ReplayPage } from '@/components/replay/replay-page';
import { Playback } from '@/lib/games/autobattler/client/fight/playback';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { type Chapter, timelineOf } from '@/lib/games/autobattler/client/fight/timeline';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { labelOf } from '@/lib/games/autobattler/rules/calendar';
import { TICKS_PER_SECOND } from '@/lib/games/autobattler/rules/combat/arena';
import { canPlayDaily, type DailySetup } from '@/lib/games/autobattler/rules/daily';
import type { Action } from '@/lib/games/autobattler/rules/game';
import type { Replay } from '@/lib/platform/runs/contract';
import { Floor } from '../arena/floor';

export function DailyReplay() {
  return (
    <ReplayPage game="autobattler" canShow={canPlayDaily}>
      {(replay) => <Viewer replay={replay} />}
    </ReplayPage>
  );
}

function Viewer({ replay }: { replay: Replay }) {
  const t = useTranslations('autobattler');
  const language = useLocale();
  const dodged = t('fight.dodged');
  const { chapters, length } = useMemo(
    () =>
      timelineOf(
        { ...(replay.setup as DailySetup), rulesVersion: replay.rulesVersion },
        replay.log as Action[],
      ),
    [replay],
  );
  const chapterAt = (position: number) => chapters.findLast(({ from }) => from <= position);
  const [chapter, setChapter] = useState(chapters[0]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<{ position: number; chapter?: Chapter; playback?: Playback }>({
    position: 0,
  });

  useEffect(() => {
    const life = new AbortController();
    const recording = chapter && record(chapter.report);
    if (canvas.current && chapter && recording) {
      const playback = new Playback(canvas.current, recording, {
        wording: { language, dodged },
        speed: () => 0,
      });
      playback.moveTo(shown.current.position - chapter.from, true);
      playback.play(life.signal);
      Object.assign(shown.current, { chapter, playback });
    }
    return () => life.abort();
  }, [chapter, language, dodged]);

  function show(position: number, isJump: boolean): void {
    const due = chapterAt(position);
    shown.current.position = position;
    setChapter(due);
    if (due && due === shown.current.chapter) {
      shown.current.playback?.moveTo(position - due.from, isJump);
    }
  }

  return (
    <ReplayFrame replay={replay} length={length} stepsPerSecond={TICKS_PER_SECOND} show={show}>
      <div className="absolute inset-0 flex flex-col gap-1 p-2">
        {chapter ? (
          <Holding chapter={chapter} />
        ) : (
          <p className="text-center text-muted text-sm">{t('daily.noFights')}</p>
        )}
        <div className="grid min-h-0 flex-1 place-items-center [container-type:size]">
          {/* The bench below the arena is cut off. */}
          <div className="@container aspect-100/88 w-[min(100cqw,113cqh)] overflow-hidden">
            <div className="relative aspect-square">
              <Floor />
              <canvas ref={canvas} className="absolute size-full" />
            </div>
          </div>
        </div>
      </div>
    </ReplayFrame>
  );
}

function Holding({ chapter: { report, hp, gold, level } }: { chapter: Chapter }) {
  const t = useTranslations('autobattler.daily');
  const language = useLocale();
  return (
    <div className="text-center font-semibold text-sm">
      <p className="flex items-center justify-center gap-1 [&>svg]:ml-3 [&>svg]:size-4">
        {t('roundAtLevel', { stage: labelOf(report.round), level })}
        <Heart aria-label={t('life')} className="fill-current text-bad" />
        {hp}
        <Coins aria-label={t('gold')} className="text-warn" />
        {gold}
      </p>
      <p className="h-4 truncate font-normal text-muted text-xs">
        {report.lineups[0].augments.map((id) => AUGMENTS[id].name[language]).join(' · ')}
      </p>
    </div>
  );
}
