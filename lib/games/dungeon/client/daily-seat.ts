import type { ProvedRun } from '@/lib/platform/browser/proved-run';
import type { Command } from '../rules/commands';
import { type DailyRun, orderDaily } from '../rules/daily/run';
import type { DailySetup } from '../rules/daily/setup';
import { numbersOf, simulation } from '../simulation';
import type { Seat } from './seat';

export type ProvedDaily = ProvedRun<DailySetup, DailyRun, Command>;

/** It knows neither the player's save nor their statistics: all that is played goes to the server. */
export function dailySeat(run: ProvedDaily, leave: () => void): Seat {
  return {
    world: run.state.world,
    heroIndex: 0,
    subject: 'daily',
    hasCompany: () => false,
    isWaiting: () => false,
    step: (input) => run.step(numbersOf(input)),
    order(command) {
      // One order that the server cannot read would cost the whole segment.
      const order = simulation.parseOrder(command);
      if (!order || !run.isPlayable) {
        return 'notNow';
      }
      // Asking again for the reason is safe, since a refused command changes nothing.
      return run.order(order) ? null : orderDaily(run.state, order);
    },
    save: () => undefined,
    finish: () => undefined,
    pause: () => run.cut(),
    leave,
  };
}
