import { createStore, type StoreApi } from 'zustand/vanilla';
import { runLoop } from '@/lib/canvas/loop';
import { onPageHidden } from '@/lib/platform/browser/page-life';
import { markLearned } from '@/lib/platform/browser/preferences';
import { type Command, obey, type Thing, thingInReach, thingsOf } from '../rules/commands';
import { FINAL_DEPTH } from '../rules/depth';
import type { GameEvent } from '../rules/events';
import { distance, nearest } from '../rules/geometry';
import { bestRemedy } from '../rules/items/bag';
import { isInReach } from '../rules/items/ground';
import type { Refusal } from '../rules/refusal';
import type { Hero, Loot, Point } from '../rules/state';
import { step } from '../rules/step';
import { TICKS_PER_SECOND, ticks } from '../rules/time';
import type { World } from '../rules/world';
import { type Action, Controls, type Device } from './controls';
import { steerMenu } from './menu-steering';
import { glanceAt, type Panel, type PlayState } from './play-state';
import type { Session } from './session';
import { playEvents, playRefusal } from './sounds';
import { View } from './view/view';

const HUD_TICKS = 6;
const SAVE_TICKS = ticks(2);
const NEWS_TICKS = ticks(3);
const MOST_NEWS = 4;
/** From the last blow until its panel covers it. */
const ENDING_TICKS = ticks(1.2);
/** In tiles: how near the cursor must be to a thing, and how near a monster makes it a fight. */
const HOVER = 0.75;
const FIGHT = 9;

/** After these the run is saved at once, so that a crash cannot take them back. */
const FATEFUL = new Set<GameEvent['type']>(['hurt', 'pickedUp']);
/** The events that show a hint to be understood. */
const LESSONS: Readonly<Partial<Record<GameEvent['type'], string>>> = {
  attacked: 'attack',
  rolled: 'roll',
  descended: 'descend',
  used: 'heal',
  fitted: 'fit',
};

/** One run on screen: its loop, controls, picture and sound. Works until `signal` aborts. */
export class Play {
  readonly store: StoreApi<PlayState>;
  readonly controls: Controls;
  readonly view: View;
  /** The element that follows the thing in focus. */
  label: HTMLElement | null = null;
  private readonly hero: Hero;
  /** The spot on the floor that a finger last asked about. */
  private touched: Point | null = null;
  private endingTicks = 0;
  private newsCount = 0;
  private needsPicture = true;

  constructor(
    readonly session: Session,
    readonly world: World,
    canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    this.hero = world.run.heroes[0] as Hero;
    this.view = new View(canvas);
    this.controls = new Controls((action) => this.press(action), signal);
    this.store = createStore<PlayState>(() => ({
      ...glanceAt(world, this.hero),
      // A run that is taken up again waits, since it may be in the middle of a fight.
      panel: world.run.status === 'playing' && this.isFighting ? 'pause' : null,
      device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
      focus: null,
      news: [],
    }));
    onPageHidden(() => this.pause(), signal);
    addEventListener('blur', () => this.isFighting && this.pause(), { signal });
    runLoop(
      {
        stepsPerSecond: TICKS_PER_SECOND,
        step: () => this.tick(),
        draw: (share) => this.draw(share),
      },
      signal,
    );
  }

  resize(cssWidth: number, cssHeight: number): void {
    this.view.resize(cssWidth, cssHeight);
    this.needsPicture = true;
  }

  open(panel: Panel | null): void {
    this.controls.release();
    this.store.setState({ panel, news: [] });
    this.publish();
    this.session.save();
  }

  noticeDevice(device: Device): void {
    if (device !== this.store.getState().device) {
      this.store.setState({ device });
    }
  }

  /** False if the rules refused, which the player is told. */
  order(command: Command): boolean {
    const refusal = obey(this.world, 0, command);
    if (refusal) {
      playRefusal();
      this.announce({ refusal });
    }
    this.takeEvents();
    this.session.save();
    this.publish();
    return refusal === null;
  }

  press(action: Action): void {
    if (this.store.getState().panel) {
      steerMenu(action);
    } else if (this.world.run.status !== 'playing') {
      return;
    } else if (
      action === 'attack' ||
      action === 'roll' ||
      action === 'reload' ||
      action === 'swap'
    ) {
      this.controls.tap(action);
      // The attack key aims by itself, until the mouse moves again.
      this.controls.cursor = action === 'attack' ? null : this.controls.cursor;
    } else if (action === 'bag' || action === 'map' || action === 'pause') {
      this.open(action);
    } else if (action === 'heal') {
      this.order({ type: 'use', cell: bestRemedy(this.hero) });
    } else if (action === 'interact') {
      const focus = this.findFocus();
      this.dealWith(focus?.isInReach ? focus.thing : thingInReach(this.world, this.hero));
    }
  }

  /** A click on a thing in reach deals with it; any other attacks. */
  click(): void {
    const thing = this.hovered();
    const isWanted =
      thing &&
      isInReach(this.world, this.hero, thing) &&
      (thing.type === 'pickUp' || !this.isFighting);
    if (isWanted) {
      this.dealWith(thing);
    }
    if (!isWanted || this.isFighting) {
      this.controls.isMouseDown = true;
      this.controls.tap('attack');
    }
  }

  /** Names what is under a finger, as hovering would. */
  touch(point: Point): void {
    this.controls.cursor = null;
    this.touched = this.view.toFloor(point);
  }

  private get isFighting(): boolean {
    return this.world.run.floor.monsters.some(
      (monster) => monster.stance !== 'unaware' && distance(monster, this.hero) < FIGHT,
    );
  }

  private get pointedAt(): Point | null {
    return this.controls.cursor && this.view.toFloor(this.controls.cursor);
  }

  private pause(): void {
    if (!this.store.getState().panel && this.world.run.status === 'playing') {
      this.open('pause');
    }
  }

  private hovered(): Thing | undefined {
    const point = this.pointedAt ?? this.touched;
    // Things stand on their spot, so their picture is a little above it.
    const spot = point && { x: point.x, y: point.y + 0.2 };
    const thing = spot ? nearest(spot, thingsOf(this.world)) : undefined;
    return spot && thing && distance(spot, thing) <= HOVER ? thing : undefined;
  }

  private findFocus(): PlayState['focus'] {
    const thing = this.hovered() ?? thingInReach(this.world, this.hero);
    return thing ? { thing, isInReach: isInReach(this.world, this.hero, thing) } : null;
  }

  private dealWith(thing: Thing | undefined): void {
    this.touched = null;
    if (thing?.type === 'trade') {
      this.open('trade');
    } else if (thing) {
      this.order(thing);
    }
  }

  private tick(): void {
    const { world, hero, controls } = this;
    controls.input.pollGamepads();
    if (controls.isUsingGamepad) {
      controls.cursor = null;
      this.noticeDevice('gamepad');
    }
    if (this.store.getState().panel) {
      return;
    }
    this.view.remember(world, hero);
    this.needsPicture = true;
    if (world.run.status !== 'playing') {
      this.awaitEnding();
      return;
    }

    const input = controls.read(world, hero, this.pointedAt);
    if (input.moveX !== 0 || input.moveY !== 0) {
      this.touched = null;
      markLearned('dungeon.move');
    }
    step(world, [input]);
    const isFateful = this.takeEvents();
    if (isFateful || world.run.tick % SAVE_TICKS === 0) {
      this.session.save();
    }
    if (isFateful || world.run.tick % HUD_TICKS === 0) {
      this.publish();
    }
  }

  private awaitEnding(): void {
    if (++this.endingTicks >= ENDING_TICKS) {
      this.endingTicks = 0;
      this.open(this.world.run.status === 'won' ? 'won' : 'dead');
    }
  }

  /** True if one of them was fateful. */
  private takeEvents(): boolean {
    const { world } = this;
    const events = world.events.splice(0);
    for (const event of events) {
      this.view.show(world, event);
      if ('loot' in event) {
        this.announce({ loot: event.loot });
      } else if (
        event.type === 'won' ||
        (event.type === 'died' && world.run.depth <= FINAL_DEPTH)
      ) {
        this.session.finish(event.type === 'won' ? 'won' : 'lost');
      }
      const lesson = 'loot' in event && event.loot.kind === 'key' ? 'key' : LESSONS[event.type];
      if (lesson) {
        markLearned(`dungeon.${lesson}`);
      }
    }
    playEvents(events, this.hero);
    return events.some(({ type }) => FATEFUL.has(type));
  }

  private announce(what: { loot: Loot } | { refusal: Refusal }): void {
    const latest = { ...what, id: this.newsCount++, until: this.world.run.tick + NEWS_TICKS };
    this.store.setState(({ news }) => ({
      news: [...news.filter((old) => 'loot' in old), latest].slice(-MOST_NEWS),
    }));
  }

  private publish(): void {
    const glance = glanceAt(this.world, this.hero);
    this.store.setState(({ news }) => ({
      ...glance,
      focus: this.findFocus(),
      news: news.filter(({ until }) => until > glance.tick),
    }));
  }

  private draw(share: number): void {
    const { panel, focus } = this.store.getState();
    if (panel && !this.needsPicture) {
      return;
    }
    this.needsPicture = false;
    this.view.draw(this.world, this.hero, panel || this.world.run.status !== 'playing' ? 1 : share);
    if (focus && this.label) {
      const { x, y } = this.view.toScreen({ x: focus.thing.x, y: focus.thing.y - 1.1 });
      this.label.style.setProperty('--x', `${Math.round(x)}px`);
      this.label.style.setProperty('--y', `${Math.round(y)}px`);
    }
  }
}
