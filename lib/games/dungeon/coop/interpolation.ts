import { wrapAngle } from '@/lib/engine/angles';
import { clamp, mix } from '@/lib/engine/math';
import type { GameEvent } from '../rules/events';
import { distance, nearest } from '../rules/geometry';
import type { Floor, Hero, Monster, Point, Run } from '../rules/state';
import { TICKS_PER_SECOND, ticks } from '../rules/time';
import type { World } from '../rules/world';
import { HOST } from './coop-save';
import type { Flight, ParsedSnapshot } from './snapshot';

/** How far interpolation stays behind the last delta: enough to bridge the loss of the next. */
const DELAY_TICKS = { direct: 6, relay: 14 };
/** The clock makes up this share of its error per tick, up to a limit; a greater error is jumped. */
const CLOCK = { gain: 0.03, limit: 0.25, jumpTicks: ticks(0.75) };
/** An idle host is silent for a second, in which spikes and torches go on. */
const FREE_RUN_TICKS = ticks(1.2);
/** In tiles per tick. Anything faster is a blink, not a walk. */
const FASTEST = 0.35;
const HARMLESS = { hero: HOST, damage: 0, knockback: 0, leech: 0, blast: 0 };

type Body = Point & { aim?: number };

interface Glide {
  readonly body: Body;
  readonly start: Body;
  readonly end: Body;
}

/** Shows whatever the guest does not steer, a little late and gliding between deltas. */
export class Interpolation {
  private tick = 0;
  private error = 0;
  /** Oldest first. Only the first may be from before `tick`. */
  private buffer: ParsedSnapshot[] = [];
  private events: { readonly tick: number; readonly event: GameEvent }[] = [];
  private stretch: { from: ParsedSnapshot; to: ParsedSnapshot; glides: Glide[] } | undefined;

  constructor(private readonly world: World) {}

  add(parsed: ParsedSnapshot, isDirect: boolean): void {
    const { tick } = parsed.run;
    const wanted = Math.max(0, tick - DELAY_TICKS[isDirect ? 'direct' : 'relay']);
    if (this.buffer.length === 0 || Math.abs(wanted - this.tick) > CLOCK.jumpTicks) {
      this.tick = wanted;
    }
    this.error = wanted - this.tick;
    this.buffer = [...this.buffer.filter(({ run }) => run.tick < tick), parsed];
  }

  schedule(tick: number, event: GameEvent): void {
    this.events.push({ tick, event });
  }

  /** While the host's run stands still, interpolation only catches up with it. */
  advance(isRunning: boolean): void {
    const lastTick = this.buffer.at(-1)?.run.tick ?? 0;
    const nudge = clamp(this.error * CLOCK.gain, -CLOCK.limit, CLOCK.limit);
    this.error -= nudge;
    if (this.tick < lastTick + (isRunning ? FREE_RUN_TICKS : 0)) {
      this.tick += 1 + nudge;
    }
  }

  show(): void {
    const { tick, buffer } = this;
    const { run, events } = this.world;
    buffer.splice(
      0,
      buffer.findLastIndex((parsed) => parsed.run.tick <= tick),
    );
    const [from, to = from] = buffer;
    if (!from || !to) {
      return;
    }
    if (from !== this.stretch?.from || to !== this.stretch.to) {
      this.stretch = { from, to, glides: this.cast(from.run, to.run) };
    }
    const span = to.run.tick - from.run.tick;
    const share = span > 0 ? clamp((tick - from.run.tick) / span, 0, 1) : 0;
    for (const { body, start, end } of this.stretch.glides) {
      body.x = mix(start.x, end.x, share);
      body.y = mix(start.y, end.y, share);
      body.aim = (start.aim ?? 0) + wrapAngle((end.aim ?? 0) - (start.aim ?? 0)) * share;
    }
    run.tick = Math.floor(tick);
    run.floor.hazards = from.run.floor.hazards.filter(({ burstsAt }) => burstsAt > tick);
    Object.assign(run.floor, bulletsAt(tick, to.flights));
    events.push(...this.events.filter((due) => due.tick <= tick).map(({ event }) => event));
    this.events = this.events.filter((due) => due.tick > tick);
  }

  /** Puts the earlier run's bodies on the floor, and says where each is going. */
  private cast(early: Run, late: Run): Glide[] {
    const { floor, heroes } = this.world.run;
    const glides: Glide[] = [];
    // The objects on the floor stay the same, since the view follows them from tick to tick.
    function place<Kind extends Body>(shown: Kind | undefined, start: Kind, end = start): Kind {
      const body = Object.assign(shown ?? {}, start);
      const isBlink = distance(start, end) > FASTEST * (late.tick - early.tick);
      glides.push({ body, start, end: isBlink ? start : end });
      return body;
    }
    const [shown, coming] = [byId(floor.monsters), byId(late.floor.monsters)];
    floor.monsters = early.floor.monsters.map((monster) =>
      place(shown.get(monster.id), monster, coming.get(monster.id)),
    );
    floor.souls = early.floor.souls.map((soul) => {
      const twins = late.floor.souls.filter(({ freedAt }) => freedAt === soul.freedAt);
      return place(undefined, soul, nearest(soul, twins));
    });
    floor.breakables = early.floor.breakables;
    place(heroes[HOST], early.heroes[HOST] as Hero, late.heroes[HOST]);
    return glides;
  }
}

function byId(monsters: readonly Monster[]): Map<number, Monster> {
  return new Map(monsters.map((monster) => [monster.id, monster]));
}

function bulletsAt(tick: number, flights: readonly Flight[]) {
  const bullets: Pick<Floor, 'heroBullets' | 'monsterBullets'> = {
    heroBullets: [],
    monsterBullets: [],
  };
  for (const flight of flights.filter(
    ([first, last]) => first <= tick && (last === 0 || tick < last + 1),
  )) {
    const [first, , x, y, speedX, speedY] = flight;
    const seconds = (tick - first) / TICKS_PER_SECOND;
    const shot = {
      id: 0,
      x: x + speedX * seconds,
      y: y + speedY * seconds,
      speedX,
      speedY,
      ticksLeft: 1,
    };
    if (flight.length === 7) {
      bullets.monsterBullets.push({ ...shot, look: flight[6], damage: 0 });
    } else {
      const [look, isCrit, burn, chill] = [flight[6], flight[7], flight[8], flight[9]];
      const blow = { ...HARMLESS, isCrit, burn, chill };
      bullets.heroBullets.push({ ...shot, look, blow, pierce: 0, bounce: 0, passed: [] });
    }
  }
  return bullets;
}
