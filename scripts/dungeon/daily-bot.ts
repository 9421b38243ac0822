import type { Entry } from '../../lib/engine/simulation';
import type { Command } from '../../lib/games/dungeon/rules/commands';
import { type DailyRun, heroOf } from '../../lib/games/dungeon/rules/daily/run';
import { numbersOf, simulation } from '../../lib/games/dungeon/simulation';
import { Bot } from './bot';

/**
 * The bot, as one who hands in entries. It decides on a copy of the run, since it must see what
 * each of its commands does. So every entry must be played, in order.
 */
export function dailyBot(from: DailyRun, steer = numbersOf): () => Entry<Command> {
  const daily = simulation.restore(from.setup, simulation.save(from));
  const due: Entry<Command>[] = [];
  const bot = new Bot(daily.world, heroOf(daily), (order) => {
    if (simulation.order(daily, order)) {
      due.push({ order });
    }
  });
  return () => {
    if (due.length === 0) {
      const command = steer(bot.play());
      simulation.step(daily, command);
      due.push({ command });
    }
    return due.shift() as Entry<Command>;
  };
}
