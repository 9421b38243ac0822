import type { GameEvent } from '../rules/events';
import { stepBlank } from '../rules/fight/bullets';
import { setBarriers } from '../rules/floor/barriers';
import { distance } from '../rules/geometry';
import type { Refusal } from '../rules/refusal';
import type { Hero, HeroBullet } from '../rules/state';
import { openWorld, surroundingsOf, type World } from '../rules/world';
import { GUEST } from './coop-save';
import { Interpolation } from './interpolation';
import type { Act, Delta } from './messages';
import { Prediction } from './prediction';
import { FIRST_GUESSED_ID, type ParsedSnapshot } from './snapshot';

/** A correction of up to `most` tiles is eased in, with this share of it left after each tick. */
const EASING = { most: 2, kept: 0.85 };
/** These belong to what the guest is shown at once, and so do not wait for interpolation. */
const PROMPT: readonly GameEvent['type'][] = [
  'descended',
  'opened',
  'pvpOn',
  'pvpOff',
  'sealed',
  'cleared',
  'discovered',
];

/** The guest's view of one run: their own hero and the loot predicted, the rest interpolated. */
export class Replica {
  readonly world: World;
  prediction: Prediction;
  private interpolation: Interpolation;
  private blanks: HeroBullet[] = [];
  /** From the prediction to where the hero is drawn. */
  private offset = { x: 0, y: 0 };

  constructor({ run }: ParsedSnapshot, { motion }: Delta) {
    this.world = openWorld(structuredClone(run));
    this.interpolation = new Interpolation(this.world);
    this.prediction = new Prediction(this.world, run, motion, []);
  }

  /** `acts` are those that the delta does not include yet. */
  update(
    parsed: ParsedSnapshot,
    { motion, events }: Delta,
    acts: readonly Act[],
    isDirect: boolean,
  ): void {
    const { world } = this;
    if (parsed.run.depth !== world.run.depth) {
      world.run.depth = parsed.run.depth;
      Object.assign(world, surroundingsOf(parsed.run));
      this.interpolation = new Interpolation(world);
      this.blanks = [];
    }
    setBarriers(world.level, parsed.run.floor);
    const { x, y } = this.prediction.hero;
    const drawn = { x: x + this.offset.x, y: y + this.offset.y };
    this.prediction = new Prediction(world, parsed.run, motion, acts);
    const { hero } = this.prediction;
    const start = distance(drawn, hero) <= EASING.most ? drawn : hero;
    this.offset = { x: start.x - hero.x, y: start.y - hero.y };

    this.interpolation.add(parsed, isDirect);
    for (const [, tick, event] of events) {
      const isPrompt = PROMPT.includes(event.type) || ('hero' in event && event.hero === GUEST);
      this.interpolation.schedule(isPrompt ? 0 : tick, event);
    }
    this.show();
  }

  predict(act: Act): Refusal | null {
    const refusal = this.prediction.apply(act);
    const { events, bullets } = this.prediction.takeEffects();
    this.world.events.push(...events);
    this.blanks.push(...bullets);
    this.showPrediction();
    return refusal;
  }

  step(isRunning: boolean): void {
    this.offset = { x: this.offset.x * EASING.kept, y: this.offset.y * EASING.kept };
    this.interpolation.advance(isRunning && this.world.run.status === 'playing');
    this.blanks = this.blanks.filter((bullet) => stepBlank(this.world, bullet));
    this.show();
  }

  private show(): void {
    this.interpolation.show();
    this.world.run.floor.heroBullets.push(...this.blanks);
    this.showPrediction();
  }

  private showPrediction(): void {
    const { run } = this.world;
    const { hero, run: predicted } = this.prediction;
    const { drops, chests, offers, visitedRooms, hasKey, siege, clearedRooms, isSecretOpen } =
      predicted.floor;
    const lying = drops.filter(({ id }) => id < FIRST_GUESSED_ID);
    Object.assign(run, { status: predicted.status, pvp: predicted.pvp });
    Object.assign(run.floor, { drops: lying, chests, offers, visitedRooms, hasKey });
    Object.assign(run.floor, { siege, clearedRooms, isSecretOpen });
    Object.assign(run.heroes[GUEST] as Hero, hero, {
      x: hero.x + this.offset.x,
      y: hero.y + this.offset.y,
      // The prediction's clock is ahead of the one on screen.
      reloadedAt: hero.reloadedAt && Math.max(1, hero.reloadedAt - predicted.tick + run.tick),
      skillAt: Math.max(0, hero.skillAt - predicted.tick + run.tick),
    });
  }
}
