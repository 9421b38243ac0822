import type { Entry } from '../../lib/engine/simulation';
import { Steadier } from '../../lib/games/dungeon/client/steadier';
import type { Command } from '../../lib/games/dungeon/rules/commands';
import { type DailyRun, heroOf } from '../../lib/games/dungeon/rules/daily/run';
import type { HeroInput } from '../../lib/games/dungeon/rules/input';
import { numbersOf, simulation } from '../../lib/games/dungeon/simulation';
import { Bot } from './bot';

/**
 * The bot, as one who hands in entries. It decides on a copy of the run, since it must see what
 * each of its commands does. So every entry must be played, in order.
 */
export function dailyBot(
  from: DailyRun,
  shake = (input: HeroInput) => input,
): () => Entry<Command> {
  const daily = simulation.restore(from.setup, simulation.save(from));
  const [hero, steadier] = [heroOf(daily), new Steadier()];
  const due: Entry<Command>[] = [];
  const bot = new Bot(daily.world, hero, (order) => {
    if (simulation.order(daily, order)) {
      due.push({ order });
    }
  });
  return () => {
    if (due.length === 0) {
      const command = numbersOf(steadier.take(daily.world.run, hero, shake(bot.play())));
      simulation.step(daily, command);
      due.push({ command });
    }
    return due.shift() as Entry<Command>;
  };
}
