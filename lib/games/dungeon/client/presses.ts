import { commandFor, type Thing, thingInReach } from '../rules/commands';
import { bestRemedy } from '../rules/items/bag';
import { isInReach } from '../rules/items/ground';
import type { Point } from '../rules/state';
import { ticks } from '../rules/time';
import type { Action } from './controls';
import type { Play } from './play';

/** A press this soon after one that took something was not meant for what has come in its place. */
const DOUBLE_PRESS_TICKS = ticks(0.4);

/** Turns keys, clicks and taps into what they mean at this moment of a run. */
export class Presses {
  /** Until this age, a press neither fits a find, nor takes a shrine's bargain, nor descends. */
  private waryUntil = 0;

  constructor(private readonly play: Play) {}

  act(action: Action): void {
    const { play } = this;
    if (play.world.run.status !== 'playing') {
      return;
    }
    if (
      action === 'attack' ||
      action === 'roll' ||
      action === 'reload' ||
      action === 'swap' ||
      action === 'skill'
    ) {
      play.controls.tap(action);
      // The attack key aims by itself, until the mouse moves again.
      play.controls.cursor = action === 'attack' ? null : play.controls.cursor;
    } else if (action === 'bag' || action === 'map' || action === 'pause') {
      play.open(action);
    } else if (action === 'ping' && play.seat.hasCompany()) {
      const { x, y } = play.focus.pointedAt ?? play.focus.touched ?? play.hero;
      play.order({ type: 'ping', x, y });
    } else if (action === 'fit') {
      this.fit();
    } else if (action === 'heal') {
      play.order({ type: 'use', cell: bestRemedy(play.hero) });
    } else if (action === 'interact') {
      const focus = play.focus.find();
      this.dealWith(focus?.isInReach ? focus.thing : thingInReach(play.world, play.hero));
    }
  }

  /** Fits the find that is shown. Without one, it opens a choice of perks that was put off. */
  private fit(): void {
    const { play } = this;
    const { find } = play.store.getState();
    if (play.age < this.waryUntil) {
      return;
    }
    if (find) {
      this.waryUntil = play.age + DOUBLE_PRESS_TICKS;
      play.order(find.command);
    } else {
      play.openDuePerks();
    }
  }

  /** A click on a thing in reach deals with it; any other attacks. */
  click(): void {
    const { play } = this;
    const thing = play.focus.hovered();
    const isWanted =
      thing &&
      isInReach(play.world, play.hero, thing) &&
      (thing.type === 'pickUp' || !play.isFighting);
    if (isWanted) {
      this.dealWith(thing);
    }
    if (!isWanted || play.isFighting) {
      play.controls.isMouseDown = true;
      play.controls.tap('attack');
    }
  }

  /** Names what is under a finger, as hovering would. */
  touch(point: Point): void {
    const { play } = this;
    play.focus.touched = play.view.toFloor(point);
  }

  private dealWith(thing: Thing | undefined): void {
    const { play } = this;
    play.focus.touched = null;
    if (thing?.type === 'trade') {
      play.open('trade');
    } else if (thing?.type === 'meet') {
      play.open('heroes');
    } else if (thing?.type === 'pickUp' || thing?.type === 'open') {
      this.waryUntil = play.age + DOUBLE_PRESS_TICKS;
      play.order(commandFor(thing));
    } else if (thing && play.age >= this.waryUntil) {
      play.order(commandFor(thing));
    }
  }
}
