import type { Pen } from '@/lib/canvas/surface';
import { AUGMENTS, type AugmentId } from '../../content/augments';
import { RIVALS } from '../../content/figures';
import { type ComponentId, ITEMS, type ItemId } from '../../content/items';
import {
  circle,
  disc,
  downwards,
  metal,
  outwards,
  paintRelief,
  polygon,
  stroke,
  within,
} from './brushes';
import { blend, darker, GOLD, INK, lighter, REALMS, type Realm } from './palette';
import { paintScenery } from './scenery';

// Every piece is painted into the square from -1 to 1.

const FRAME_RADIUS = 0.8;
const WINDOW_RADIUS = 0.69;

const COMPONENT_COLOURS: Readonly<Record<ComponentId, string>> = {
  sword: '#e8504a',
  bow: '#e8a838',
  wand: '#a55cf0',
  dew: '#38a8f0',
  mail: '#8c9ab5',
  cloak: '#2fbfae',
  belt: '#5cb84a',
  glove: '#ea62a8',
};

const SEAT_REALMS: readonly Realm[] = [
  'dawn',
  'grove',
  'clockwork',
  'gloom',
  'ember',
  'storm',
  'tide',
  'frost',
];

/** A combined item has a golden frame, and the colours of both its components. */
export function paintItem(pen: Pen, id: ItemId): void {
  const { icon, recipe } = ITEMS[id];
  const [top = INK, bottom = top] = (recipe.length > 0 ? recipe : [id as ComponentId]).map(
    (part) => COMPONENT_COLOURS[part],
  );
  const plate = (half: number, fill: Pen['fillStyle']) => {
    pen.beginPath();
    pen.roundRect(-half, -half, 2 * half, 2 * half, half * 0.3);
    pen.fillStyle = fill;
    pen.fill();
  };
  plate(1, INK);
  plate(0.93, metal(pen, recipe.length > 0 ? GOLD : '#77809f'));
  plate(0.79, downwards(pen, -0.8, 0.8, darker(top, 0.1), darker(bottom, 0.5)));
  within(pen, 0, 0, 0.68, () =>
    paintRelief(pen, icon, lighter(blend(top, bottom, 0.3), 0.72), bottom),
  );
}

/** A cut gem: golden for riches, blue for new rules, violet for a boon, green for a crest. */
export function paintAugment(pen: Pen, id: AugmentId): void {
  const { icon, boon, rules, crest } = AUGMENTS[id];
  const [glow, sky, night] =
    REALMS[(crest && 'grove') ?? (boon && 'gloom') ?? (rules && 'tide') ?? 'clockwork'];
  polygon(pen, 0, 0, 6, 0.96);
  pen.fillStyle = metal(pen, glow);
  pen.fill();
  stroke(pen, 0.06, INK);
  polygon(pen, 0, 0, 6, 0.82);
  pen.fillStyle = outwards(pen, 0, -0.2, 1.1, lighter(sky, 0.25), sky, night);
  pen.fill();
  stroke(pen, 0.04, night);
  within(pen, 0, 0, 0.54, () => paintRelief(pen, icon, lighter(glow, 0.55), sky));
}

export function paintCrest(pen: Pen, seat: number, isOwn: boolean): void {
  const realm = SEAT_REALMS[seat] ?? 'wild';
  const [glow, sky] = REALMS[realm];
  within(pen, 0, -0.04, 1.14, () =>
    paintFramed(pen, isOwn ? GOLD : '#8d96c4', () => {
      paintScenery(pen, realm);
      within(pen, 0, 0, 0.8, () =>
        paintRelief(pen, RIVALS[seat]?.[1] ?? '', lighter(glow, 0.6), sky),
      );
    }),
  );
}

function paintFramed(pen: Pen, colour: string, paintPicture: () => void): void {
  disc(pen, 0, 0.06, FRAME_RADIUS + 0.03, INK);
  disc(pen, 0, 0.06, FRAME_RADIUS, darker(colour, 0.6));
  disc(pen, 0, 0, FRAME_RADIUS, metal(pen, colour));
  stroke(pen, 0.025, INK);
  within(pen, 0, 0, WINDOW_RADIUS, () => {
    circle(pen, 0, 0, 1);
    pen.clip();
    paintPicture();
    disc(pen, 0, -1.15, 1.3, downwards(pen, -1, 0.1, '#ffffff30', '#ffffff00'));
  });
  circle(pen, 0, 0, WINDOW_RADIUS);
  stroke(pen, 0.035, INK);
}
