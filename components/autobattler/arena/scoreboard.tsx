import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import { SIDE_COLOURS } from '@/lib/games/autobattler/client/art/palette';
import type { Recording } from '@/lib/games/autobattler/client/fight/recording';
import { scoreAt } from '@/lib/games/autobattler/client/fight/score';
import { opponentAt } from '@/lib/games/autobattler/client/table';
import { OVERTIME_TICK, TICKS_PER_SECOND } from '@/lib/games/autobattler/rules/combat/arena';
import { Base } from '../art';
import { useGame } from '../context';
import styles from './scoreboard.module.css';

/** Over the bench in a fight: who stands on which base, how much each team has left, and the clock. */
export function Scoreboard({ recording, tick }: { recording: Recording; tick: number }) {
  const t = useTranslations('autobattler.fight');
  const state = useGame((game) => game.state);
  const { seat, rival } = recording.report;
  const { teams, leader } = scoreAt(recording, tick);
  const nameOf = (of: number | null | undefined) => opponentAt(state, of)?.name ?? t('you');
  const names = [nameOf(seat), rival === null ? t('monsters') : nameOf(rival)];
  const isOvertime = tick >= OVERTIME_TICK;

  return (
    <div className={styles.scoreboard}>
      {([0, 1] as const).map((side) => (
        <div
          key={side}
          className={styles.team}
          data-side={side}
          style={{ '--team': SIDE_COLOURS[side] } as CSSProperties}
        >
          <p className={styles.name}>
            <Base side={side} className="h-[1.2em]" />
            <bdi className="truncate">{names[side]}</bdi>
            {leader === side && (
              <span className={styles.lead}>
                <Crown className="size-[1.1em] fill-current" />
                {t('ahead')}
              </span>
            )}
          </p>
          <p className={styles.figures}>
            <span className={styles.health} style={{ scale: `${teams[side].health} 1` }} />
            <b>{t('health', { percent: Math.ceil(teams[side].health * 100) })}</b>
            <b>{t('living', { count: teams[side].living })}</b>
          </p>
        </div>
      ))}
      {leader === null && <p className={styles.even}>{t('even')}</p>}
      <p role="timer" className={styles.clock} data-alarm={isOvertime}>
        {t(isOvertime ? 'overtime' : 'clock', { second: Math.floor(tick / TICKS_PER_SECOND) })}
      </p>
    </div>
  );
}
