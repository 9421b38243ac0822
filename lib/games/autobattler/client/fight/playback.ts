import { playSound } from '@/lib/canvas/audio';
import { easeOut } from '@/lib/canvas/easing';
import { runLoop } from '@/lib/canvas/loop';
import { Particles } from '@/lib/canvas/particles';
import { keepSharp, type Pen, penFor } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import { type FightEvent, TICKS_PER_SECOND } from '../../rules/combat/arena';
import { STAGE } from '../layout';
import { sounds } from '../sounds';
import { drawBars, drawBase, drawBody } from './actors';
import { drawCaptions, prepareCaptions, type Wording } from './captions';
import type { Recording } from './recording';
import { type Actor, isMelee, type Scene, sceneAt } from './scene';
import { drawSpells } from './spells';
import { bakeBases, bakeTokens } from './sprites';

const STEPS_PER_SECOND = 60;
/** Time for the opponent to arrive, and for the last blow to sink in. */
const OPENING_TICKS = 9;
const CLOSING_TICKS = 16;
const VERDICT_TICKS = 4;
const SHARDS_PER_DEATH = 16;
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
  /** Called with each whole second of the fight. */
  onSecond?(second: number): void;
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
  private readonly shards = new Particles(5, 0.8);
  private readonly isCalm = wantsLessMotion();
  private tokens: HTMLCanvasElement[] = [];
  private bases: HTMLCanvasElement[] = [];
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
  }

  play(signal: AbortSignal): void {
    const rebake = ({ width }: { width: number }) => {
      this.tokens = bakeTokens(this.recording.fighters, width / STAGE.width);
      this.bases = bakeBases(width / STAGE.width);
      prepareCaptions(this.pen);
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
    if (tick % TICKS_PER_SECOND === 0 && tick <= this.recording.report.ticks) {
      this.audience.onSecond?.(tick / TICKS_PER_SECOND);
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
        playSound(type === 'attack' ? attack : sounds[type], 1, source.x / STAGE.width - 0.5);
        this.lastSoundMs = nowMs;
      }
    }
  }

  private shatter({ x, y, colour, fighter }: Actor): void {
    for (const shard of range(SHARDS_PER_DEATH)) {
      const speed = 1 + Math.random() * 2;
      this.shards.add({
        x,
        y,
        speedX: Math.cos(shard) * speed,
        speedY: Math.sin(shard) * speed - 1.2,
        secondsLeft: 0.5 + Math.random() * 0.4,
        size: 0.07 + Math.random() * 0.09,
        colour: shard % 2 ? colour : fighter.creature.tint,
        spin: Math.random() * 14,
      });
    }
  }

  private draw(ahead: number): void {
    const { pen, canvas } = this;
    const time = this.time + (ahead * this.audience.speed() * TICKS_PER_SECOND) / STEPS_PER_SECOND;
    const scene = sceneAt(this.recording, time);
    this.react(scene, this.fresh.splice(0));
    const standing = scene.actors
      .filter(({ opacity }) => opacity > 0)
      .sort((a, b) => a.y + a.lift - b.y - b.lift);
    for (const actor of standing) {
      this.dramatise(actor, time);
    }

    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.scale(canvas.width / STAGE.width, canvas.width / STAGE.width);
    for (const actor of standing) {
      const base = this.bases[actor.fighter.side];
      if (base) {
        drawBase(pen, actor, base);
      }
    }
    for (const actor of standing) {
      const token = this.tokens[actor.fighter.index];
      if (token) {
        drawBody(pen, actor, token, time);
      }
    }
    drawSpells(pen, scene);
    this.shards.draw(pen);
    drawBars(
      pen,
      standing.filter(({ opacity }) => opacity === 1),
    );
    drawCaptions(pen, scene, this.audience.wording);
  }

  /** The opponent drops in before the fight, and the winners jump for joy after it. */
  private dramatise(actor: Actor, time: number): void {
    const { ticks, outcome } = this.recording.report;
    if (this.isCalm) {
      actor.lift = 0;
      actor.flash = 0;
    } else if (time < 0 && actor.fighter.side === 1) {
      const arrived = easeOut((time + OPENING_TICKS - actor.x * 0.3) / 3.5);
      actor.lift += (1 - arrived) * 0.9;
      actor.opacity = arrived;
    } else if (time > ticks + 2 && outcome !== 'drawn' && actor.condition.health > 0) {
      actor.lift += Math.abs(Math.sin((time - ticks - 2) * 0.8)) * 0.22;
    }
  }
}
