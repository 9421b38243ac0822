import { blend } from '../../../lib/games/autobattler/client/art/palette';
import { flatten, INK, type Shape, type Shapes } from './shapes';

/** In a design's units, on each side of an edge. */
const OUTLINE = { part: 2.5, shape: 1.1 };
/** Shadows lean to violet, which keeps them from looking dirty. */
const SHADOW = '#3a1d6e';

function element({ d, width }: Shape, colour: string, grown = 0, more = ''): string {
  const fill = width ? 'none' : colour;
  return `<path d="${d}" fill="${fill}" stroke="${colour}" stroke-width="${(width ?? 0) + 2 * grown}" ${more}/>`;
}

/** Lit from the upper left: a light edge, the colour itself, and a shadow. */
function shaded(shape: Shape, id: number): string {
  const { colour, width } = shape;
  const edge = element(shape, blend(colour, INK, 0.72), OUTLINE.shape);
  const shadow = element(shape, blend(colour, SHADOW, 0.27));
  const depth = width ? width / 12 : 1.25;
  const shifted = (by: number) => `transform="translate(${-1.5 * by} ${-2.6 * by})"`;
  const lit = element(shape, blend(colour, '#ffffff', 0.38), 0, shifted(depth));
  return `${edge}${shadow}<mask id="m${id}">${element(shape, '#fff')}</mask>
    <mask id="n${id}">${element(shape, '#fff', 0, shifted(depth))}</mask>
    <g mask="url(#m${id})">${lit}<g mask="url(#n${id})">${element(shape, colour, 0, shifted(-0.55 * depth))}</g></g>`.replaceAll(
    '<mask ',
    '<mask maskUnits="userSpaceOnUse" x="-60" y="-60" width="220" height="220" ',
  );
}

/** One part, with a bold outline around all of it. `view` is a square in the design's units. */
export function svgOf(shapes: Shapes, view: { from: number; size: number }, pixels: number) {
  const all = flatten(shapes);
  const group = ({ transform = '' }: Shape, inner: string) =>
    `<g transform="${transform}">${inner}</g>`;
  const outline = all.map((shape) =>
    shape.isFlat ? '' : group(shape, element(shape, INK, OUTLINE.part)),
  );
  const paint = all.map((shape, id) =>
    group(shape, shape.isFlat ? element(shape, shape.colour) : shaded(shape, id)),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}"
    viewBox="${view.from} ${view.from} ${view.size} ${view.size}" stroke-linejoin="round" stroke-linecap="round">
    ${outline.join('')}${paint.join('')}</svg>`;
}
