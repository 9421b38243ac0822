import { playSound } from '@/lib/canvas/audio';
import { easeOut } from '@/lib/canvas/easing';
import { runLoop } from '@/lib/canvas/loop';
import { Particles } from '@/lib/canvas/particles';
import { keepSharp, type Pen, penFor, type SurfaceSize } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import { type FightEvent, TICKS_PER_SECOND } from '../../rules/combat/arena';
import { Figure } from '../creatures/figure';
import { AT_REST, cast } from '../creatures/poses';
import { projectionFor, STAGE } from '../layout';
import { sounds } from '../sounds';
import { useViewing } from '../viewing';
import { drawBars, drawBody, hasBars } from './actors';
import { drawCaptions, layOutCaptions, type Wording } from './captions';
import { Lettering } from './lettering';
import type { Recording } from './recording';
import { type Actor, isMelee, type Scene, sceneAt } from './scene';
import { drawSpells } from './spells';

const STEPS_PER_SECOND = 60;
/** Time for the opponent to arrive, and for the last blow to sink in. */
const OPENING_TICKS = 9;
const CLOSING_TICKS = 16;
const VERDICT_TICKS = 4;
const SHARDS_PER_DEATH = 10;
/** The weightiest first, each with the quiet that it needs before it, in milliseconds at any speed. */
const SOUNDS = [
  ['death', 80],
  ['cast', 250],
  ['attack', 350],
] as const;

export interface Audience {
  readonly wording: Wording;
  /** 0 pauses. */
  speed(): number;
  /** Called with each tick of the fight. */
  onTick?(tick: number): void;
  /** Called as the last blow has landed, a moment before the end. */
  onDecided?(): void;
  onEnd?(): void;
}

/** For how many ticks a fight is shown. */
export function lengthOf({ ticks }: { readonly ticks: number }): number {
  return OPENING_TICKS + ticks + CLOSING_TICKS;
}

/** Shows a recorded fight on a canvas that lies on the arena's floor. */
export class Playback {
  private readonly pen: Pen;
  private readonly lettering: Lettering;
  private readonly shards = new Particles(5, 0.8);
  private readonly isCalm = wantsLessMotion();
  private figures: Figure[] = [];
  private projection = projectionFor(1, 1);
  private lastSoundMs = Number.NEGATIVE_INFINITY;
  /** What has happened since the last frame, and has yet to be heard. */
  private fresh: FightEvent[] = [];
  /** In ticks. */
  private time = -OPENING_TICKS;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly recording: Recording,
    private readonly audience: Audience,
  ) {
    this.pen = penFor(canvas);
    this.lettering = new Lettering(this.pen);
  }

  play(signal: AbortSignal): void {
    const rebake = ({ width, height }: SurfaceSize) => {
      this.projection = projectionFor(width, height);
      this.figures = this.recording.fighters.map(
        ({ unit, side }) => new Figure(unit, side, this.projection.pixels, true),
      );
      this.draw(0);
    };
    keepSharp(this.canvas, rebake, signal);
    runLoop(
      {
        stepsPerSecond: STEPS_PER_SECOND,
        step: (seconds) => this.advance(seconds * this.audience.speed()),
        draw: (ahead) => this.draw(ahead),
      },
      signal,
    );
  }

  /** For an audience with a clock of its own. `ticks` count from the opening. */
  moveTo(ticks: number, isJump: boolean): void {
    if (isJump) {
      this.time = ticks - OPENING_TICKS;
    } else {
      this.advance((ticks - OPENING_TICKS - this.time) / TICKS_PER_SECOND);
    }
  }

  private advance(played: number): void {
    const before = Math.floor(this.time);
    this.time += played * TICKS_PER_SECOND;
    this.shards.step(played);
    if (this.time > this.recording.report.ticks + CLOSING_TICKS) {
      this.audience.onEnd?.();
    } else if (Math.floor(this.time) > before) {
      this.announce(before + 1);
    }
  }

  private announce(tick: number): void {
    if (tick >= 0 && tick <= this.recording.report.ticks) {
      this.audience.onTick?.(tick);
    }
    if (tick === this.recording.report.ticks + VERDICT_TICKS) {
      this.audience.onDecided?.();
    }
    this.fresh.push(...(this.recording.events[tick] ?? []));
  }

  /** At most one sound a frame, or a large fight would be a roar. */
  private react({ actors }: Scene, events: readonly FightEvent[]): void {
    for (const { type, who } of events) {
      if (type === 'death' && actors[who] && !this.isCalm) {
        this.shatter(actors[who]);
      }
    }
    const nowMs = performance.now();
    for (const [type, quietMs] of SOUNDS) {
      const event = events.find((each) => each.type === type);
      const source = event && actors[event.who];
      if (source && nowMs - this.lastSoundMs >= quietMs) {
        const attack = isMelee(source) ? sounds.blow : sounds.shot;
        const pan = source.x / this.projection.across / STAGE.width - 0.5;
        playSound(type === 'attack' ? attack : sounds[type], 1, pan);
        this.lastSoundMs = nowMs;
      }
    }
  }

  private shatter({ x, y, colour }: Actor): void {
    for (const shard of range(SHARDS_PER_DEATH)) {
      const speed = 1 + Math.random() * 2;
      this.shards.add({
        x,
        y,
        speedX: Math.cos(shard) * speed,
        speedY: Math.sin(shard) * speed - 1.2,
        secondsLeft: 0.5 + Math.random() * 0.4,
        size: 0.07 + Math.random() * 0.09,
        colour: shard % 2 ? colour : '#ffffff',
        spin: Math.random() * 14,
      });
    }
  }

  private draw(ahead: number): void {
    const { pen, canvas } = this;
    const time = this.time + (ahead * this.audience.speed() * TICKS_PER_SECOND) / STEPS_PER_SECOND;
    const scene = sceneAt(this.recording, time, this.projection);
    this.react(scene, this.fresh.splice(0));
    // From back to front, but a caster before all.
    const depthOf = ({ y, casting }: Actor) => y + (casting > 0 ? 100 : 0);
    const standing = scene.actors
      .filter(({ opacity }) => opacity > 0)
      .sort((a, b) => depthOf(a) - depthOf(b));
    const each = (paint: (actor: Actor, figure: Figure) => void) => {
      for (const actor of standing) {
        const figure = this.figures[actor.fighter.index];
        if (figure) {
          paint(actor, figure);
        }
      }
    };

    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.scale(this.projection.pixels, this.projection.pixels);
    each((actor, figure) => {
      this.dramatise(actor, time);
      pen.globalAlpha = actor.opacity;
      figure.drawBase(pen, actor.x, actor.y);
    });
    each((actor, figure) => drawBody(pen, actor, figure, time));
    drawSpells(pen, scene);
    this.shards.draw(pen);
    pen.globalAlpha = 1;
    each((actor, figure) => hasBars(actor) && figure.drawBadges(pen, actor.x, actor.y));
    const { showsAllNumbers } = useViewing.getState();
    drawCaptions(
      pen,
      layOutCaptions(scene, this.audience.wording, showsAllNumbers),
      this.lettering,
    );
    drawBars(pen, standing.filter(hasBars));
  }

  /** The opponent drops in before the fight, and the winners jump for joy after it. */
  private dramatise(actor: Actor, time: number): void {
    const { ticks, outcome } = this.recording.report;
    if (this.isCalm) {
      Object.assign(actor.pose, AT_REST, { eyes: actor.pose.eyes });
      actor.shiftY = 0;
      actor.flash = 0;
    } else if (time < 0 && actor.fighter.side === 1) {
      const arrived = easeOut((time + OPENING_TICKS - actor.x * 0.3) / 3.5);
      actor.shiftY -= (1 - arrived) * 0.9;
      actor.opacity = arrived;
    } else if (time > ticks + 2 && outcome !== 'drawn' && actor.condition.health > 0) {
      cast(actor.pose, Math.abs(Math.sin((time - ticks - 2) * 0.8)) * 1.4);
    }
  }
}
