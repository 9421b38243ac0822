import { clsx } from 'clsx';
import { Crown, Swords } from 'lucide-react';
import { useLocale } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { Playback } from '@/lib/games/autobattler/client/fight/playback';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { MODES } from '@/lib/games/autobattler/content/modes';
import { CREATURES } from '@/lib/games/autobattler/content/monsters';
import type { TableBoard } from '@/lib/games/autobattler/contract';
import { Floor } from './floor';

/** Plays a table's fights of one round in turn. The last one's end stays on the floor. */
export function WatchedFights({ board }: { board: TableBoard }) {
  const language = useLocale();
  const canvas = useRef<HTMLCanvasElement>(null);
  // Each read of the party brings the same fights as new objects.
  const [recordings] = useState(() => board.fights.flatMap((fight) => record(fight) ?? []));
  const [{ index, isDecided }, setShown] = useState({ index: 0, isDecided: false });
  const recording = recordings[index];
  const dodged = board.dodged[language];
  const { fightSpeed } = MODES[board.mode];

  useEffect(() => {
    const life = new AbortController();
    const shown = recordings[index];
    if (canvas.current && shown) {
      new Playback(canvas.current, shown, {
        wording: { language, dodged },
        speed: () => fightSpeed,

        onDecided: () => setShown({ index, isDecided: true }),
        onEnd() {
          life.abort();
          if (index + 1 < recordings.length) {
            setShown({ index: index + 1, isDecided: false });
          }
        },
      }).play(life.signal);
    }
    return () => life.abort();
  }, [recordings, index, language, dodged, fightSpeed]);

  const report = recording?.report;
  const nameOf = (seat?: number | null) => board.seats.find((each) => each.seat === seat)?.name;
  const monster = report?.lineups[1].units[0]?.kind;
  return (
    <figure className="@container mx-auto grid w-full max-w-[58dvh] grid-cols-1 gap-1">
      {/* The bench below the arena is secret, and so is cut off. */}
      <div className="aspect-100/88 overflow-hidden">
        <div className="relative aspect-square">
          <Floor />
          <canvas ref={canvas} className="absolute size-full" />
        </div>
      </div>
      <figcaption className="flex @3xs:h-6 h-10 @3xs:flex-row flex-col items-center justify-center gap-x-2 font-bold text-sm">
        {report && (
          <>
            <Side name={nameOf(report.seat)} hasWon={isDecided && report.outcome === 'won'} />
            <Swords className="@max-3xs:hidden size-4 shrink-0 text-muted" />
            <Side
              name={nameOf(report.rival) ?? (monster && CREATURES[monster].name[language])}
              hasWon={isDecided && report.outcome === 'lost'}
            />
          </>
        )}
      </figcaption>
    </figure>
  );
}

function Side({ name, hasWon }: { name: string | undefined; hasWon: boolean }) {
  return (
    <span className={clsx('flex min-w-0 max-w-full items-center gap-1', hasWon && 'text-accent')}>
      {hasWon && <Crown className="size-4 shrink-0" />}
      <bdi className="truncate">{name}</bdi>
    </span>
  );
}
