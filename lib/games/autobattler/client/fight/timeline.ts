import { seatAt } from '../../rules/context';
import { DAILY_SEAT, type DailySetup, playDaily, startDaily } from '../../rules/daily';
import type { Action } from '../../rules/game';
import type { FightReport, Game } from '../../rules/state';
import { lengthOf } from './playback';

/** A fight of a replay, with what the player had as it began. */
export interface Chapter {
  readonly report: FightReport;
  /** In ticks from the replay's start. */
  readonly from: number;
  readonly hp: number;
  readonly gold: number;
  readonly level: number;
}

/** A daily's fights, one after the other. */
export function timelineOf(setup: DailySetup, actions: readonly Action[]) {
  const holdingIn = (game: Game) => {
    const { hp, gold, level } = seatAt(game, DAILY_SEAT);
    return { hp, gold, level };
  };
  const chapters: Chapter[] = [];
  let length = 0;
  let before = holdingIn(startDaily(setup));
  playDaily(setup, actions, (game) => {
    const report = seatAt(game, DAILY_SEAT).person?.lastFight;
    if (report && report.round !== chapters.at(-1)?.report.round) {
      chapters.push({ report: structuredClone(report), from: length, ...before });
      length += lengthOf(report);
    }
    before = holdingIn(game);
  });
  return { chapters, length };
}
