import { hypot } from '@/lib/engine/math';
import { applyCommand, type Command } from '../rules/commands';
import type { GameEvent } from '../rules/events';
import { aimOf, type HeroInput } from '../rules/input';
import { activeWeapon, weaponStats } from '../rules/items/stats';
import type { Refusal } from '../rules/refusal';
import type { Hero, HeroBullet, Motion, Run } from '../rules/state';
import { steer } from '../rules/step';
import { isStanding, type World } from '../rules/world';
import { GUEST } from './coop-save';
import { PREDICTED } from './delta-encoder';
import { type Act, inputOf } from './messages';

/** In tiles per second. */
const STANDSTILL = 0.01;
/** In radians: a snapshot's aim is off by up to half of this. */
const AIM_ROUNDING = 0.01;
/** What these do is up to the host alone. */
const UNPREDICTABLE: readonly Command['type'][] = ['descend', 'goOn', 'pray'];

/** The guest's hero as the host will have them: its last word, with the acts since on top. */
export class Prediction {
  readonly hero: Hero;
  /** A copy in which the real rules run, with nothing in it to hit. */
  private readonly world: World;

  constructor(shown: World, told: Run, motion: Motion, acts: readonly Act[]) {
    const { drops, chests, offers } = told.floor;
    const { heroes, ...things } = structuredClone({ heroes: told.heroes, drops, chests, offers });
    const floor = { ...told.floor, ...things, monsters: [], breakables: [], heroBullets: [] };
    this.world = { ...shown, run: { ...told, heroes, floor }, events: [] };
    this.hero = Object.assign(heroes[GUEST] as Hero, motion);
    for (const act of acts) {
      this.apply(act);
    }
    this.takeEffects();
  }

  get run(): Run {
    return this.world.run;
  }

  apply(act: Act): Refusal | null {
    const { world, hero } = this;
    if (!Array.isArray(act)) {
      return UNPREDICTABLE.includes(act.type) ? null : applyCommand(world, GUEST, act);
    }
    if (this.canAct) {
      world.run.tick++;
      steer(world, hero, inputOf(act));
    }
    return null;
  }

  /** What the acts since the last call have made to see and hear. */
  takeEffects(): { events: GameEvent[]; bullets: HeroBullet[] } {
    return {
      events: this.world.events.splice(0).filter(({ type }) => PREDICTED.has(type)),
      bullets: this.run.floor.heroBullets.splice(0),
    };
  }

  /** False for an input that would change nothing, and so need not be sent. */
  needs(input: HeroInput): boolean {
    const { hero, run } = this;
    const weapon = activeWeapon(hero);
    const isArmBusy = weapon
      ? hero.reloadedAt > 0 ||
        (weapon.fired > 0 && weapon.fired >= weaponStats(weapon, hero).magazine)
      : hero.hands.some((item) => item?.kind === 'weapon');
    const isBusy =
      isArmBusy ||
      hero.attackAt > run.tick ||
      hero.rollWait > 0 ||
      hypot(hero.speedX, hero.speedY) > STANDSTILL;
    const isTurning = Math.abs(aimOf(input) - hero.aim) > AIM_ROUNDING;
    const isPressing = input.moveX !== 0 || input.moveY !== 0 || input.buttons !== 0;
    return this.canAct && (isBusy || isTurning || isPressing);
  }

  private get canAct(): boolean {
    return this.run.status === 'playing' && isStanding(this.hero);
  }
}
