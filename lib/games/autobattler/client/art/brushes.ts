import type { Pen } from '@/lib/canvas/surface';
import outlines from './icons.json';
import { blend, darker, INK, lighter } from './palette';

export const TURN = Math.PI * 2;
/** The side of the square in which the outlines are drawn. */
export const OUTLINE_SIZE = 512;

export function outlineOf(icon: string): string {
  return (outlines as Record<string, string>)[icon] ?? '';
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: Pen['fillStyle']): void {
  circle(pen, x, y, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function stroke(pen: Pen, width: number, colour: Pen['strokeStyle']): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.stroke();
}

/** A closed path with a corner at the top, whose corners take `radii` in turn. */
export function polygon(pen: Pen, x: number, y: number, corners: number, ...radii: number[]): void {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const radius = radii[corner % radii.length] ?? 0;
    pen.lineTo(
      x + radius * Math.sin((corner * TURN) / corners),
      y - radius * Math.cos((corner * TURN) / corners),
    );
  }
  pen.closePath();
}

function spread(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

export function downwards(pen: Pen, top: number, bottom: number, ...colours: string[]) {
  return spread(pen.createLinearGradient(0, top, 0, bottom), colours);
}

export function outwards(pen: Pen, x: number, y: number, radius: number, ...colours: string[]) {
  return spread(pen.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** Polished metal, lit from the upper left, across the square from -1 to 1. */
export function metal(pen: Pen, colour: string) {
  return spread(pen.createLinearGradient(-0.5, -1, 0.5, 1), [
    lighter(colour, 0.75),
    colour,
    darker(colour, 0.45),
    colour,
    darker(colour, 0.55),
  ]);
}

export function within(pen: Pen, x: number, y: number, scale: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

/** Turns a flat outline into a lit relief that fills the square from -1 to 1. */
export function paintRelief(pen: Pen, icon: string, tint: string, shade: string): void {
  const path = new Path2D(outlineOf(icon));
  within(pen, -1, -1, 2 / OUTLINE_SIZE, () => {
    const edge = (x: number, y: number, width: number, colour: string) =>
      within(pen, x, y, 1, () => {
        pen.lineWidth = width;
        pen.strokeStyle = colour;
        pen.stroke(path);
      });
    pen.lineJoin = 'round';
    edge(6, 18, 44, `${INK}55`);
    edge(0, 0, 32, darker(shade, 0.78));

    pen.fillStyle = downwards(
      pen,
      30,
      OUTLINE_SIZE,
      lighter(tint, 0.55),
      tint,
      darker(blend(tint, shade, 0.5), 0.12),
    );
    pen.fill(path);
    pen.clip(path);
    edge(-7, -9, 15, `${darker(shade, 0.35)}55`);
    edge(3, 5, 7, '#ffffff70');
  });
}
