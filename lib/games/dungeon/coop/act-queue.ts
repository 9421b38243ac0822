import { min } from '@/lib/engine/math';
import type { Command } from '../rules/commands';
import { ticks } from '../rules/time';
import { type Act, MOST_ACTS, type Stride } from './messages';

/** What has waited throughout this many ticks was not needed to bridge the gaps between messages. */
const REVIEW_TICKS = ticks(3);
/** A small surplus is worked off gently, on one tick in this many; a backlog on every tick. */
const GENTLY = 4;
const BACKLOG = ticks(0.45);
const COMMANDS_PER_TICK = 4;

/** The guest's acts on their way into the host's run: each once, in order, and at an even pace. */
export class ActQueue {
  /** How many have been taken. */
  done = 0;
  private readonly waiting: (Act | null)[] = [];
  /** Each tick earns one stride, so that a guest can make up for lost time but never gain any. */
  private credit = 0;
  private age = 0;
  private fewest = 0;
  private surplus = 0;

  /** `first` is the number of acts before these. */
  add(first: number, acts: readonly (Act | null)[]): void {
    const known = this.done + this.waiting.length - first;
    if (known >= 0) {
      this.waiting.push(...acts.slice(known, known + MOST_ACTS - this.waiting.length));
    }
  }

  /** One tick's share. The commands come before the strides. */
  take(): { commands: Command[]; strides: Stride[] } {
    const commands = this.takeWhile(
      COMMANDS_PER_TICK,
      (act): act is Command | null => !Array.isArray(act),
    );
    this.credit = min(MOST_ACTS, this.credit + 1);
    const hurries = this.waiting.length > BACKLOG || (this.surplus > 0 && this.age % GENTLY === 0);
    const strides = this.takeWhile(min(this.credit, hurries ? 2 : 1), (act) => Array.isArray(act));
    this.credit -= strides.length;
    this.surplus -= Number(hurries);
    this.review();
    return { commands: commands.filter((command) => command !== null), strides };
  }

  private takeWhile<Kind extends Act | null>(
    most: number,
    isKind: (act: Act | null) => act is Kind,
  ) {
    const other = this.waiting.findIndex((act) => !isKind(act));
    const taken = this.waiting.splice(0, other < 0 ? most : min(most, other)).filter(isKind);
    this.done += taken.length;
    return taken;
  }

  private review(): void {
    this.fewest = min(this.fewest, this.waiting.length);
    if (++this.age % REVIEW_TICKS === 0) {
      this.surplus = this.fewest - 1;
      this.fewest = MOST_ACTS;
    }
  }
}
