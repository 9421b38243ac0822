import type { GameEvent } from '../rules/events';
import { stepBlank } from '../rules/fight/bullets';
import { distance } from '../rules/geometry';
import type { Refusal } from '../rules/refusal';
import type { Hero, HeroBullet } from '../rules/state';
import { openWorld, surroundingsOf, type World } from '../rules/world';
import { Forecast } from './forecast';
import type { Act, Snapshot } from './messages';
import { GUEST } from './party';
import { FIRST_GUESSED_ID, type Sight } from './picture';
import { Playback } from './playback';

/** A correction of up to `most` tiles is eased in, with this share of it left after each tick. */
const EASING = { most: 2, kept: 0.85 };
/** These belong to what the guest is shown at once, and so do not wait for playback. */
const PROMPT: readonly GameEvent['type'][] = ['descended', 'opened', 'pvpOn', 'pvpOff'];

/** The guest's view of one run: their own hero and the loot foreseen, the rest played back. */
export class Mirror {
  readonly world: World;
  forecast: Forecast;
  private playback: Playback;
  private blanks: HeroBullet[] = [];
  /** From the forecast to where the hero is drawn. */
  private offset = { x: 0, y: 0 };

  constructor({ run }: Sight, { motion }: Snapshot) {
    this.world = openWorld(structuredClone(run));
    this.playback = new Playback(this.world);
    this.forecast = new Forecast(this.world, run, motion, []);
  }

  /** `acts` are those that the snapshot does not include yet. */
  update(
    sight: Sight,
    { motion, events }: Snapshot,
    acts: readonly Act[],
    isDirect: boolean,
  ): void {
    const { world } = this;
    if (sight.run.depth !== world.run.depth) {
      world.run.depth = sight.run.depth;
      Object.assign(world, surroundingsOf(sight.run));
      this.playback = new Playback(world);
      this.blanks = [];
    }
    const { x, y } = this.forecast.hero;
    const drawn = { x: x + this.offset.x, y: y + this.offset.y };
    this.forecast = new Forecast(world, sight.run, motion, acts);
    const { hero } = this.forecast;
    const start = distance(drawn, hero) <= EASING.most ? drawn : hero;
    this.offset = { x: start.x - hero.x, y: start.y - hero.y };

    this.playback.add(sight, isDirect);
    for (const [, tick, event] of events) {
      const isPrompt = PROMPT.includes(event.type) || ('hero' in event && event.hero === GUEST);
      this.playback.schedule(isPrompt ? 0 : tick, event);
    }
    this.show();
  }

  foresee(act: Act): Refusal | null {
    const refusal = this.forecast.apply(act);
    const { events, bullets } = this.forecast.takeEffects();
    this.world.events.push(...events);
    this.blanks.push(...bullets);
    this.showForecast();
    return refusal;
  }

  step(isRunning: boolean): void {
    this.offset = { x: this.offset.x * EASING.kept, y: this.offset.y * EASING.kept };
    this.playback.advance(isRunning && this.world.run.status === 'playing');
    this.blanks = this.blanks.filter((bullet) => stepBlank(this.world, bullet));
    this.show();
  }

  private show(): void {
    this.playback.show();
    this.world.run.floor.heroBullets.push(...this.blanks);
    this.showForecast();
  }

  private showForecast(): void {
    const { run } = this.world;
    const { hero, run: foreseen } = this.forecast;
    const { drops, chests, offers, visitedRooms, hasKey } = foreseen.floor;
    const lying = drops.filter(({ id }) => id < FIRST_GUESSED_ID);
    Object.assign(run, { status: foreseen.status, pvp: foreseen.pvp });
    Object.assign(run.floor, { drops: lying, chests, offers, visitedRooms, hasKey });
    Object.assign(run.heroes[GUEST] as Hero, hero, {
      x: hero.x + this.offset.x,
      y: hero.y + this.offset.y,
      // The forecast's clock is ahead of the one on screen.
      reloadedAt: hero.reloadedAt && Math.max(1, hero.reloadedAt - foreseen.tick + run.tick),
    });
  }
}
