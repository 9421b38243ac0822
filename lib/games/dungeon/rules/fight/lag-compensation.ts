import { min } from '@/lib/engine/math';
import { pointOf } from '../geometry';
import type { Hero, MonsterBullet, Point, Run } from '../state';
import { ticks } from '../time';

/** Nobody is judged by an older picture than this. */
export const MOST_LAG = ticks(0.75);

export interface SeenShot {
  readonly bullet: MonsterBullet;
  readonly at: Point;
}

interface Moment {
  readonly places: ReadonlyMap<Point, Point>;
  readonly shots: readonly SeenShot[];
}

/**
 * A guest sees the floor some ticks late. This keeps the last moments, so that their hits and
 * dodges count against what was on their screen. Without a lag it does nothing.
 */
export class LagCompensation {
  private late: { readonly hero: Hero; readonly lag: number } | undefined;
  /** The latest first. */
  private readonly moments: Moment[] = [];
  private verdicts: { ticksLeft: number; judge(): void }[] = [];
  private readonly stopped = new WeakSet<MonsterBullet>();

  setLag(hero: Hero, lag: number): void {
    this.late = { hero, lag };
  }

  lagOf(hero: Hero | undefined): number {
    return this.late && this.late.hero === hero ? this.late.lag : 0;
  }

  /** Where a hero sees a monster or their partner. */
  placeOf(hero: Hero | undefined, body: Point): Point {
    return this.momentOf(hero)?.places.get(body) ?? body;
  }

  shotsSeenBy(hero: Hero, run: Run): SeenShot[] {
    const shots =
      this.momentOf(hero)?.shots ??
      run.floor.monsterBullets.map((bullet) => ({ bullet, at: bullet }));
    return shots.filter(({ bullet }) => !this.stopped.has(bullet));
  }

  /** Ends a shot, in the past as well. */
  stop(bullet: MonsterBullet): void {
    bullet.ticksLeft = 0;
    this.stopped.add(bullet);
  }

  /** Calls back at the tick at which the hero sees the present one. */
  whenSeen(hero: Hero, judge: () => void): void {
    const ticksLeft = this.lagOf(hero);
    if (ticksLeft === 0) {
      judge();
    } else {
      this.verdicts.push({ ticksLeft, judge });
    }
  }

  endTick({ heroes, floor }: Run): void {
    if (!this.late) {
      return;
    }
    const due = this.verdicts.filter((verdict) => verdict.ticksLeft-- === 0);
    this.verdicts = this.verdicts.filter(({ ticksLeft }) => ticksLeft >= 0);
    for (const { judge } of due) {
      judge();
    }
    this.moments.unshift({
      places: new Map([...heroes, ...floor.monsters].map((body) => [body, pointOf(body)])),
      shots: floor.monsterBullets.map((bullet) => ({ bullet, at: pointOf(bullet) })),
    });
    this.moments.splice(MOST_LAG);
  }

  private momentOf(hero: Hero | undefined): Moment | undefined {
    const age = min(this.lagOf(hero), this.moments.length);
    return age > 0 ? this.moments[age - 1] : undefined;
  }
}
