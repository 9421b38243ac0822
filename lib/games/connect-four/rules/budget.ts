import { min } from '@/lib/engine/math';

/** Thrown out of a search that has used up its nodes. What its table holds by then stays true. */
class OutOfNodes extends Error {}

/** Searches are bounded by nodes and never by a clock, so that every device finds the same move. */
export class Budget {
  /** Calls of the recursive search so far. */
  nodes = 0;
  private limit = 2 ** 53;

  spend(): void {
    if (++this.nodes > this.limit) {
      throw new OutOfNodes();
    }
  }

  /** The work's result, or undefined if it needs more nodes. Calls may be nested. */
  within<T>(nodes: number, work: () => T): T | undefined {
    const outerLimit = this.limit;
    this.limit = min(this.nodes + nodes, outerLimit);
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfNodes && this.nodes <= outerLimit) {
        return undefined;
      }
      throw error;
    } finally {
      this.limit = outerLimit;
    }
  }
}
