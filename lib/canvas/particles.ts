import type { Pen } from './surface';

/** Lengths are in the game's own unit, and speeds per second. */
export interface Particle {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  secondsLeft: number;
  readonly size: number;
  readonly colour: string;
  /** Radians per second. */
  readonly spin: number;
}

const FADE_SECONDS = 0.4;

/** Tumbling flakes, for show only. */
export class Particles {
  private flying: Particle[] = [];

  /** `drag` is the share of its speed that a particle loses per second. */
  constructor(
    private readonly gravity: number,
    private readonly drag: number,
  ) {}

  get isEmpty(): boolean {
    return this.flying.length === 0;
  }

  add(particle: Particle): void {
    this.flying.push(particle);
  }

  step(seconds: number): void {
    const kept = (1 - this.drag) ** seconds;
    for (const particle of this.flying) {
      particle.speedX *= kept;
      particle.speedY = particle.speedY * kept + this.gravity * seconds;
      particle.x += particle.speedX * seconds;
      particle.y += particle.speedY * seconds;
      particle.secondsLeft -= seconds;
    }
    this.flying = this.flying.filter(({ secondsLeft }) => secondsLeft > 0);
  }

  /** The pen must already be scaled to the game's unit. */
  draw(pen: Pen): void {
    for (const { x, y, size, colour, spin, secondsLeft } of this.flying) {
      pen.save();
      pen.globalAlpha = Math.min(1, secondsLeft / FADE_SECONDS);
      pen.fillStyle = colour;
      pen.translate(x, y);
      pen.rotate(spin * secondsLeft);
      pen.scale(1, Math.cos(spin * secondsLeft * 1.7));
      pen.fillRect(-size / 2, -size / 2, size, size);
      pen.restore();
    }
  }
}
