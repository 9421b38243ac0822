import type { Pen } from '@/lib/canvas/surface';
import { tileAt } from '../../rules/floor/level';
import type { Point } from '../../rules/state';
import { dot, TILE } from '../art/sprite';
import { Debris } from './debris';
import type { Terrain } from './terrain';

/** In pixels and ticks. */
interface Chip extends Point {
  height: number;
  rise: number;
  readonly speedX: number;
  readonly speedY: number;
  readonly colour: string;
  readonly size: number;
  readonly stays: boolean;
}

interface Flourish {
  readonly start: number;
  readonly length: number;
  paint(pen: Pen, progress: number): void;
}

export interface Spray {
  readonly colours: readonly string[];
  readonly count: number;
  /** Pixels per tick, at most. */
  readonly speed: number;
  /** Without one, chips fly all round. */
  readonly aim?: number;
  /** Lies on the ground for as long as the floor is shown. */
  readonly stays?: boolean;
}

const GRAVITY = 0.16;
const SHAKE_KEPT = 0.84;
const MOST_SHAKE = 6;
/** Beyond these, more would only hide the fight and slow it down. */
const MOST = { chips: 110, flourishes: 26, glows: 4 };
const LONG_AGO = -1000;

/** Whatever is only for show and lasts a moment. Positions are in art pixels, times in ticks. */
export class Effects {
  shake = 0;
  readonly debris = new Debris();
  glows: (Point & { radius: number; colour: string; until: number })[] = [];
  readonly hits = new Map<number, number>();
  readonly notices = new Map<number, number>();
  private readonly attacks = new Map<number, { at: number; side: number }>();
  private chips: Chip[] = [];
  private flourishes: Flourish[] = [];
  /** Goes on while the run stands still after a death. */
  private age = 0;

  constructor(readonly terrain: Terrain) {}

  hitAt(monsterId: number): number {
    return this.hits.get(monsterId) ?? LONG_AGO;
  }

  noticedAt(monsterId: number): number {
    return this.notices.get(monsterId) ?? LONG_AGO;
  }

  lastAttack(hero: number) {
    return this.attacks.get(hero) ?? { at: LONG_AGO, side: 1 };
  }

  noteAttack(hero: number, tick: number): void {
    this.attacks.set(hero, { at: tick, side: -this.lastAttack(hero).side });
  }

  jolt(pixels: number): void {
    this.shake = Math.min(MOST_SHAKE, Math.max(this.shake, pixels));
  }

  glow({ x, y }: Point, radius: number, colour: string, length: number): void {
    this.glows = [...this.glows, { x, y, radius, colour, until: this.age + length }].slice(
      -MOST.glows,
    );
  }

  /** Whether hits come so thick that the next should show little. */
  get isCrowded(): boolean {
    return this.flourishes.length >= MOST.flourishes;
  }

  play(length: number, paint: Flourish['paint']): void {
    this.flourishes.push({ start: this.age, length, paint });
  }

  spray({ x, y }: Point, { colours, count, speed, aim, stays = false }: Spray): void {
    const shown = this.chips.length < MOST.chips ? count : 0;
    for (let chip = 0; chip < shown; chip++) {
      const angle = (aim ?? 0) + (Math.random() - 0.5) * (aim === undefined ? 2 * Math.PI : 1.4);
      const pace = speed * (0.25 + 0.75 * Math.random());
      this.chips.push({
        x,
        y,
        height: 4,
        rise: 0.4 + 1.5 * Math.random(),
        speedX: Math.cos(angle) * pace,
        speedY: Math.sin(angle) * pace,
        colour: colours[chip % colours.length] ?? '',
        size: chip % 3 === 2 ? 2 : 1,
        stays,
      });
    }
  }

  step(): void {
    this.age++;
    this.shake *= SHAKE_KEPT;
    this.glows = this.glows.filter(({ until }) => until > this.age);
    this.flourishes = this.flourishes.filter(({ start, length }) => start + length > this.age);
    for (const chip of this.chips) {
      chip.x += chip.speedX;
      chip.y += chip.speedY;
      chip.rise -= GRAVITY;
      chip.height += chip.rise;
      if (
        chip.height <= 0 &&
        chip.stays &&
        '.,'.includes(tileAt(this.terrain.level, chip.x / TILE, chip.y / TILE))
      ) {
        dot(
          this.debris.penAt(chip),
          `${chip.colour}a0`,
          Math.round(chip.x),
          Math.round(chip.y),
          chip.size,
          1,
        );
      }
    }
    this.chips = this.chips.filter(({ height }) => height > 0);
  }

  paint(pen: Pen): void {
    for (const { x, y, height, colour, size } of this.chips) {
      dot(pen, colour, Math.round(x), Math.round(y - height), size, size);
    }
    for (const { start, length, paint } of this.flourishes) {
      paint(pen, (this.age - start) / length);
    }
  }
}
