import { type Pen, penFor } from '@/lib/canvas/surface';
import { mix } from '@/lib/engine/math';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import type { GameEvent } from '../../rules/events';
import { roomMiddle } from '../../rules/floor/level';
import { distance } from '../../rules/geometry';
import type { Hero, Point } from '../../rules/state';
import type { World } from '../../rules/world';
import { dot, type Sprite, TILE } from '../art/sprite';
import { LOOKS } from '../art/tiles';
import { paintActors } from './actors';
import { Effects } from './effects';
import { paintArrivals, paintFeatures, paintFissure } from './features';
import { paintFurnishings } from './furnishings';
import { leanOf } from './lean';
import { bakeFirelight, DARKNESS, Lighting } from './lighting';
import { react } from './reactions';
import { cycle, type Frame, inPixels, type Scene } from './scene';
import { paintTeam } from './team';
import { Terrain } from './terrain';
import { paintShots, paintWarnings } from './threats';

/** The zoom is the whole number that shows about this many art pixels, and this many each way. */
const PIXELS_SHOWN = 420 * 230;
const LEAST_SIDE = 200;
/** How quickly the camera leans away from the hero, per tick. */
const LEAN_RATE = 0.06;
/** How quickly it glides to the middle of a sealed room, and back, per tick. */
const FRAMING_RATE = 0.07;
/** An upright screen has its controls below, so a sealed room sits higher by this share of it. */
const UPRIGHT_LIFT = 0.05;
const FADE_IN_TICKS = 24;
const FLICKER_TICKS = 8;
const HURT_TICKS = 16;
/** In tiles. A partner's fight beyond this does not shake the picture. */
const OFF_SCREEN = 22;

/**
 * Draws a world around one hero. The canvas has one pixel per art pixel, and the browser enlarges
 * each to a whole number of device pixels, which is both sharp and cheap.
 */
export class View {
  private readonly pen: Pen;
  private readonly lighting = new Lighting();
  private readonly before = new WeakMap<Point, Point>();
  /** By a terrain's list of torches, which is another once the secret room shows. */
  private readonly firelights = new WeakMap<readonly Point[], Sprite[]>();
  private effects: Effects | undefined;
  private frame: Frame = { left: 0, top: 0, width: 1, height: 1 };
  /** CSS pixels per art pixel. */
  private zoom = 1;
  private readonly lean = { x: 0, y: 0 };
  /** The middle of the room last sealed, in art pixels, and how far the camera has gone to it. */
  private readonly framing = { x: 0, y: 0, share: 0 };
  private fading = 0;
  private hurting = 0;
  private isCalm = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = penFor(canvas);
  }

  /** To fill a box of this many CSS pixels. */
  resize(cssWidth: number, cssHeight: number): void {
    const [width, height] = [cssWidth * devicePixelRatio, cssHeight * devicePixelRatio];
    const scale = Math.max(
      1,
      Math.min(
        Math.round(Math.sqrt((width * height) / PIXELS_SHOWN)),
        Math.floor(Math.min(width, height) / LEAST_SIDE),
      ),
    );
    const { canvas } = this;
    this.zoom = scale / devicePixelRatio;
    canvas.width = Math.max(1, Math.ceil(width / scale));
    canvas.height = Math.max(1, Math.ceil(height / scale));
    canvas.style.width = `${canvas.width * this.zoom}px`;
    canvas.style.height = `${canvas.height * this.zoom}px`;
  }

  /** From CSS pixels in the canvas to tiles. */
  toFloor({ x, y }: Point): Point {
    return {
      x: (x / this.zoom + this.frame.left) / TILE,
      y: (y / this.zoom + this.frame.top) / TILE,
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x * TILE - this.frame.left) * this.zoom,
      y: (y * TILE - this.frame.top) * this.zoom,
    };
  }

  /** Call before each tick, so that pictures between ticks can glide. */
  remember({ run, level }: World, hero: Hero): void {
    const { siege } = run.floor;
    if (siege) {
      Object.assign(this.framing, inPixels(roomMiddle(level.side, siege.room)));
    }
    this.framing.share = mix(this.framing.share, siege ? 1 : 0, FRAMING_RATE);
    for (const body of [...run.heroes, ...run.floor.monsters, ...run.floor.souls]) {
      this.before.set(body, { x: body.x, y: body.y });
    }
    this.isCalm = run.tick % 30 === 0 ? wantsLessMotion() : this.isCalm;
    const wanted = leanOf(run.floor, hero, this.canvas, this.isCalm);
    this.lean.x = mix(this.lean.x, wanted.x, LEAN_RATE);
    this.lean.y = mix(this.lean.y, wanted.y, LEAN_RATE);
    this.fading = Math.max(0, this.fading - 1);
    this.hurting = Math.max(0, this.hurting - 1);
    this.effects?.step();
  }

  /** Drops the effects and stains, which belong to another moment once a replay has jumped. */
  forget(): void {
    this.effects = undefined;
    this.framing.share = 0;
    this.fading = 0;
    this.hurting = 0;
  }

  show(world: World, hero: Hero, event: GameEvent): void {
    if (distance(event, hero) <= OFF_SCREEN) {
      react(this.effectsFor(world), event, world.run.tick);
    }
    if (event.type === 'hurt' && world.run.heroes[event.hero] === hero) {
      this.hurting = HURT_TICKS;
    } else if (event.type === 'descended') {
      this.fading = FADE_IN_TICKS;
    }
  }

  /** `share` is how far time has gone from the last tick to the next. */
  draw(world: World, hero: Hero, share: number): void {
    const { pen, lighting } = this;
    const effects = this.effectsFor(world);
    const { terrain } = effects;
    terrain.showSecret(world.run.floor.isSecretOpen);
    const look = LOOKS[world.level.theme];
    const isDark = world.run.daily?.twist === 'darkness';
    const { gloom, reach } = isDark ? DARKNESS : { gloom: look.gloom, reach: 1 };
    const firelight =
      this.firelights.get(terrain.torches) ?? bakeFirelight(world.level, terrain.torches, isDark);
    this.firelights.set(terrain.torches, firelight);
    const uprights: { y: number; paint: () => void }[] = [];
    const frame = this.frameAround(world, this.placeOf(hero, share), effects.shake);
    const { left, top, width, height } = frame;
    const scene: Scene = {
      pen,
      world,
      effects,
      frame,
      time: world.run.tick + share,
      placeOf: (body) => this.placeOf(body, share),
      upright: (y, paint) => uprights.push({ y, paint }),
      light: (x, y, radius, colour) => lighting.add(x, y, radius, colour),
    };
    this.frame = frame;

    pen.imageSmoothingEnabled = false;
    pen.setTransform(1, 0, 0, 1, -left, -top);
    lighting.begin(frame, gloom, cycle(firelight, scene.time / FLICKER_TICKS));
    dot(pen, look.rock, left, top, width, height);
    pen.drawImage(terrain.ground, 0, 0);
    effects.debris.paint(pen, frame);
    paintFurnishings(
      { ...scene, light: (x, y, radius, colour) => lighting.add(x, y, radius * reach, colour) },
      terrain.torches,
    );
    paintFeatures(scene, hero);
    paintWarnings(scene);
    paintActors(scene, hero);
    for (const { paint } of uprights.sort((one, other) => one.y - other.y)) {
      paint();
    }
    pen.drawImage(terrain.tops, 0, 0);
    paintFissure(scene);
    for (const { x, y, radius, colour } of effects.glows) {
      lighting.add(x, y, radius, colour);
    }
    lighting.shade(pen, frame);
    paintArrivals(scene);
    paintShots(scene);
    effects.paint(pen);
    paintTeam(scene, hero);
    this.paintVeils();
  }

  private paintVeils(): void {
    const { left, top, width, height } = this.frame;
    if (this.hurting > 0 && !this.isCalm) {
      dot(
        this.pen,
        `rgb(200 20 40 / ${(0.22 * this.hurting) / HURT_TICKS})`,
        left,
        top,
        width,
        height,
      );
    }
    if (this.fading > 0) {
      dot(this.pen, `rgb(8 10 24 / ${this.fading / FADE_IN_TICKS})`, left, top, width, height);
    }
  }

  private effectsFor({ level }: World): Effects {
    if (this.effects?.terrain.level !== level) {
      this.effects = new Effects(new Terrain(level));
    }
    return this.effects;
  }

  private placeOf(body: Point, share: number): Point {
    const before = this.before.get(body) ?? body;
    // A blink or a descent is a jump, not a glide.
    const glide = Math.abs(body.x - before.x) + Math.abs(body.y - before.y) > 1 ? 1 : share;
    return { x: mix(before.x, body.x, glide) * TILE, y: mix(before.y, body.y, glide) * TILE };
  }

  /** A floor that fits on the screen stays in its middle. */
  private frameAround({ level }: World, hero: Point, shake: number): Frame {
    const { width, height } = this.canvas;
    const { framing } = this;
    const lift = height > width ? UPRIGHT_LIFT * height : 0;
    const leanX = mix(this.lean.x, framing.x - Math.round(hero.x), framing.share);
    const leanY = mix(this.lean.y, framing.y + lift - Math.round(hero.y), framing.share);
    const start = (at: number, lean: number, shown: number, whole: number) =>
      (whole <= shown + TILE ? Math.round(whole / 2) : Math.round(at) + Math.round(lean)) -
      (shown >> 1) +
      (this.isCalm ? 0 : Math.round(shake * (Math.random() - 0.5) * 1.6));
    return {
      left: start(hero.x, leanX, width, level.width * TILE),
      top: start(hero.y, leanY, height, level.height * TILE),
      width,
      height,
    };
  }
}
