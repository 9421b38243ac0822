// Two bots play co-op over the simulated line. The guest's bot sees only what a guest is shown.

import { GUEST } from '../../lib/games/dungeon/coop/coop-save';
import type { Guest } from '../../lib/games/dungeon/coop/guest';
import type { Host } from '../../lib/games/dungeon/coop/host';
import type { Command } from '../../lib/games/dungeon/rules/commands';
import { distance, pointOf } from '../../lib/games/dungeon/rules/geometry';
import { type HeroInput, NO_INPUT } from '../../lib/games/dungeon/rules/input';
import type { Hero } from '../../lib/games/dungeon/rules/state';
import { ticks } from '../../lib/games/dungeon/rules/time';
import type { World } from '../../lib/games/dungeon/rules/world';
import { Bot } from './bot';
import type { Network } from './network';

export class Duet {
  /** In tiles: how far each delta moved the guest's prediction, other than to a new floor. */
  readonly corrections: number[] = [];
  /** The guest's commands as they were sent. */
  readonly orders: Command[] = [];
  private readonly bots = new WeakMap<World, Bot>();

  constructor(readonly network: Network) {}

  play(seconds: number): void {
    const { network } = this;
    for (let tick = 0; tick < ticks(seconds); tick++) {
      this.deliver();
      network.step({ host: this.inputOf(network.host), guest: this.inputOf(network.guest) });
      const { run } = network.host.world;
      if (run.status === 'lost') {
        network.host.restart(run.seed + 1);
      }
    }
  }

  private deliver(): void {
    const { guest } = this.network;
    const before = guest.replica?.prediction;
    const level = guest.world?.level;
    const predicted = before && pointOf(before.hero);
    this.network.deliver();
    const after = guest.replica?.prediction;
    if (predicted && after && after !== before && guest.world?.level === level) {
      this.corrections.push(distance(predicted, after.hero));
    }
  }

  private inputOf(player: Host | Guest): HeroInput {
    const { world, heroIndex } = player;
    if (!world || player.isWaiting(this.network.now)) {
      return NO_INPUT;
    }
    const hero = world.run.heroes[heroIndex] as Hero;
    const bot =
      this.bots.get(world) ?? new Bot(world, hero, (command) => this.order(player, command));
    this.bots.set(world, bot);
    world.events.length = 0;
    if (heroIndex === GUEST) {
      // The bot measures walks by the trails, which only the host's rules lay.
      world.trails.leadTo([hero]);
    }
    return bot.play();
  }

  private order(player: Host | Guest, command: Command): void {
    if (player.order(command) === null && player.heroIndex === GUEST) {
      this.orders.push(command);
    }
  }
}

/** Ten minutes, with ten seconds without a line in the middle. */
export function playTenMinutes(network: Network): Duet {
  const duet = new Duet(network);
  duet.play(295);
  network.isDown = true;
  duet.play(10);
  network.isDown = false;
  duet.play(295);
  return duet;
}
