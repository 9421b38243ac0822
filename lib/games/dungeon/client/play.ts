import { createStore, type StoreApi } from 'zustand/vanilla';
import { Runner } from '@/lib/canvas/runner';
import { vibrate } from '@/lib/canvas/screen';
import { markLearned, usePreferences } from '@/lib/platform/browser/preferences';
import { entriesCarriedBy, entriesIn } from '../codex';
import { isPerkDue } from '../rules/builds';
import type { Command } from '../rules/commands';
import type { GameEvent } from '../rules/events';
import { type HeroInput, quantise } from '../rules/input';
import { outcomeOf } from '../rules/run';
import type { Hero, Loot } from '../rules/state';
import { TICKS_PER_SECOND, ticks } from '../rules/time';
import { partnerOf, type World } from '../rules/world';
import { type Action, Controls, type Device } from './controls';
import { findOf } from './finds';
import { Focus } from './focus';
import { hintFor, isFighting } from './hints';
import { learnFrom } from './lessons';
import { type LogEntry, logEntryOf, withLatest } from './log';
import { glanceAt, type Panel, type PlayState } from './play-state';
import { Presses } from './presses';
import type { Seat } from './seat';
import { playEvents, playRefusal } from './sounds';
import { View } from './view/view';

const HUD_TICKS = 6;
const SAVE_TICKS = ticks(2);
const NEWS_TICKS = ticks(3);
/** From the last blow until its panel covers it. */
const ENDING_TICKS = ticks(1.2);
/** For how long a find that went into the bag is offered for fitting. */
const FIND_TICKS = ticks(6);
/** From the arrival on a floor until its perks are offered. */
const OFFER_TICKS = ticks(0.5);

const MENU_ACTIONS = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  interact: 'press',
  roll: 'back',
  skill: 'back',
  bag: 'back',
  map: 'back',
  pause: 'back',
} as const;

/** After these the run is saved at once, so that a crash cannot take them back. */
const FATEFUL = new Set<GameEvent['type']>(['hurt', 'pickedUp', 'bought']);

/** One run on screen: its loop, controls, picture and sound. Works until `signal` aborts. */
export class Play {
  readonly store: StoreApi<PlayState>;
  readonly world: World;
  readonly hero: Hero;
  readonly controls: Controls;
  readonly view: View;
  readonly focus: Focus;
  readonly presses: Presses;
  /** The player's deepest floor before this run. A shared run notes none, since it has two players. */
  readonly recordToBeat: number | undefined;
  private readonly runner: Runner<Action, HeroInput>;
  /** Ticks on screen. The run's own stand still at times, and a guest's may skip. */
  age = 0;
  private endingTicks = 0;
  private newsCount = 0;
  private isCovered = false;
  private taken: { readonly loot: Loot; readonly at: number } | null = null;
  /** The age at which the choice of a perk opens by itself. */
  private offerAt: number | null = null;

  constructor(
    readonly seat: Seat,
    canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    const { world } = seat;
    this.world = world;
    this.hero = world.run.heroes[seat.heroIndex] as Hero;
    // A daily begins on a floor, and so with a choice.
    this.offerAt = world.run.daily ? OFFER_TICKS : null;
    this.view = new View(canvas);
    this.recordToBeat = world.run.recordToBeat ?? seat.chronicle?.record();
    seat.chronicle?.discover(entriesCarriedBy(this.hero));
    this.controls = new Controls((action) => this.press(action), signal);
    this.focus = new Focus(world, this.hero, this.view, this.controls);
    this.presses = new Presses(this);
    this.store = createStore<PlayState>(() => ({
      ...glanceAt(world, this.hero),
      // A run that is taken up again waits if it is in the middle of a fight, or against the clock.
      panel: this.canPause && (this.isFighting || world.run.daily) ? 'pause' : null,
      device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
      focus: null,
      find: null,
      hint: null,
      news: [],
    }));
    this.runner = new Runner<Action, HeroInput>(
      {
        stepsPerSecond: TICKS_PER_SECOND,
        menuActions: MENU_ACTIONS,
        controls: {
          poll: () => this.pollGamepads(),
          read: () => this.readInput(),
          release: () => this.controls.release(),
        },
        isRunning: () => !this.isStopped,
        hasMenu: () => this.hasMenu,
        step: (input) => this.tick(input),

        draw: (share) => this.draw(share),
        press: (action) => this.presses.act(action),
        confirm: () => this.goOn(),
        pause: () => this.pause(),
        pausesOnBlur: () => this.isFighting || world.run.daily !== undefined,
      },
      signal,
    );
  }

  resize(cssWidth: number, cssHeight: number): void {
    this.view.resize(cssWidth, cssHeight);
    this.runner.redraw();
  }

  open(panel: Panel | null): void {
    this.controls.release();
    this.store.setState({ panel, news: [] });
    this.publish();
    this.seat.save();
    if (panel) {
      this.seat.pause?.();
    }
  }

  /** A dialog that is not the game's own has opened or closed. It acts like the inventory. */
  cover(isCovered: boolean): void {
    this.isCovered = isCovered;
    this.controls.release();
  }

  noticeDevice(device: Device): void {
    if (device !== this.store.getState().device) {
      this.store.setState({ device });
    }
  }

  /** False if the rules refused, which the player is told. */
  order(command: Command): boolean {
    const refusal = this.seat.order(command);
    if (refusal) {
      this.announce({ refusal });
    } else {
      // Behind a panel, the ticks that would outdate a refusal stand still.
      this.store.setState(({ news }) => ({ news: news.filter((line) => !('refusal' in line)) }));
    }
    this.takeEvents();
    this.seat.save();
    this.publish();
    if (command.type === 'goOn' && !refusal) {
      this.open(null);
    }
    return refusal === null;
  }

  /** From the panel at a run's end: further down after a win, or else into the next run. */
  goOn(): void {
    const { panel } = this.store.getState();
    if (this.seat.leave && (panel === 'dead' || panel === 'won')) {
      this.seat.leave();
    } else if (panel === 'dead') {
      this.seat.again?.();
    } else if (panel === 'won') {
      this.order({ type: 'goOn' });
    }
  }

  press(action: Action): void {
    this.runner.press(action);
  }

  get isFighting(): boolean {
    return isFighting(this.world, this.hero);
  }

  private get hasMenu(): boolean {
    return this.isCovered || this.store.getState().panel !== null;
  }

  private get canPause(): boolean {
    return this.world.run.status === 'playing' && !this.seat.hasCompany();
  }

  /** A partner who arrives ends no pause, since nobody may be at the keys. */
  private get isStopped(): boolean {
    const { panel } = this.store.getState();
    return panel === 'pause'
      ? !partnerOf(this.world, this.hero)
      : this.hasMenu && !this.seat.hasCompany();
  }

  private pause(): void {
    if (!this.hasMenu && this.canPause) {
      this.open('pause');
    }
  }

  private pollGamepads(): void {
    const { controls } = this;
    controls.input.pollGamepads();
    if (controls.isUsingGamepad) {
      controls.cursor = null;
      this.noticeDevice('gamepad');
    }
  }

  private tick(input: HeroInput): void {
    this.view.remember(this.world, this.hero);
    this.age++;
    this.seat.step(input);
    const isFateful = this.takeEvents();
    if (isFateful || this.age % SAVE_TICKS === 0) {
      this.seat.save();
    }
    if (isFateful || this.age % HUD_TICKS === 0) {
      this.publish();
    }
    this.followEnding();
    this.offerPerks();
  }

  /** Never in a fight, and never over another panel. */
  private offerPerks(): void {
    if (
      this.age >= (this.offerAt ?? Number.POSITIVE_INFINITY) &&
      !this.hasMenu &&
      !this.isFighting
    ) {
      this.openDuePerks();
    }
  }

  openDuePerks(): void {
    this.offerAt = null;
    if (isPerkDue(this.world.run, this.hero)) {
      this.open('perks');
    }
  }

  private readInput(): HeroInput {
    if (this.hasMenu) {
      return quantise(0, 0, this.hero.aim, 0);
    }
    const input = this.controls.read(this.world, this.hero, this.focus.pointedAt);
    if (input.moveX !== 0 || input.moveY !== 0) {
      this.focus.touched = null;
      markLearned('dungeon.move');
    }
    return input;
  }

  private followEnding(): void {
    const { status } = this.world.run;
    const { panel } = this.store.getState();
    const isShown = panel === 'won' || panel === 'dead';
    this.endingTicks = status === 'playing' || isShown ? 0 : this.endingTicks + 1;
    if (this.endingTicks >= ENDING_TICKS) {
      this.endingTicks = 0;
      this.open(status === 'won' ? 'won' : 'dead');
    } else if (isShown && status === 'playing') {
      // The partner has chosen to go on.
      this.open(null);
    }
  }

  /** True if one of them was fateful. */
  private takeEvents(): boolean {
    const { world, hero, seat } = this;
    const events = world.events.splice(0);
    for (const event of events) {
      this.view.show(world, hero, event);
      const entry = logEntryOf(event, seat.heroIndex);
      const outcome = outcomeOf(world.run, event);
      if (outcome) {
        seat.finish(outcome);
      }
      if (!('hero' in event) || event.hero === seat.heroIndex) {
        this.reactTo(event);
      }
      // After the reaction, since a panel that closes takes the news with it.
      if (entry) {
        this.announce(entry);
      }
      learnFrom(event, seat.heroIndex);
    }
    const entries = events.flatMap((event) => entriesIn(event, seat.heroIndex));
    if (entries.length > 0) {
      seat.chronicle?.discover(entries);
    }
    playEvents(events, hero);
    return events.some(({ type }) => FATEFUL.has(type));
  }

  /** For what has happened to this hero, or to the floor. */
  private reactTo(event: GameEvent): void {
    if (event.type === 'hurt') {
      vibrate('hurt');
    } else if (event.type === 'pickedUp') {
      this.taken = { loot: event.loot, at: this.age };
    } else if (event.type === 'descended' || event.type === 'prayed') {
      this.offerAt = this.age + OFFER_TICKS;
    } else if (event.type === 'pulledIn' && this.store.getState().panel) {
      this.open(null);
    }
  }

  private announce(entry: LogEntry): void {
    const latest = { ...entry, id: this.newsCount++, until: this.age + NEWS_TICKS };
    if ('refusal' in entry) {
      playRefusal();
    }
    this.store.setState(({ news }) => ({ news: withLatest(news, latest) }));
  }

  /** Brings the HUD up to date. */
  publish(): void {
    const { world, taken, age } = this;
    const glance = glanceAt(world, this.hero);
    const focus = this.focus.find();
    const fresh = taken && age - taken.at < FIND_TICKS ? taken.loot : null;
    const inReach = focus?.isInReach ? focus.thing : undefined;
    this.store.setState(({ news, panel, hero, offers }) => ({
      ...glance,
      // A panel over a run that goes on is drawn again only when what it shows has changed.
      ...(panel && {
        hero: unlessEqual(hero, glance.hero),
        offers: unlessEqual(offers, glance.offers),
      }),
      focus,
      find: this.isFighting || this.hero.health === 0 ? null : findOf(glance.hero, inReach, fresh),
      hint: hintFor(world, this.hero, usePreferences.getState().learned),
      news: news.filter(({ until }) => until > this.age),
    }));
  }

  private draw(share: number): void {
    const { world } = this;
    const { focus } = this.store.getState();
    const isStill = world.run.status !== 'playing' || this.seat.isWaiting();
    this.view.draw(world, this.hero, isStill ? 1 : share);
    if (focus) {
      this.focus.placeLabel(focus.thing);
    }
  }
}

function unlessEqual<Value>(old: Value, next: Value): Value {
  return JSON.stringify(old) === JSON.stringify(next) ? old : next;
}
