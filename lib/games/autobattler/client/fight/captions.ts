import { easeOut } from '@/lib/canvas/easing';
import type { Pen } from '@/lib/canvas/surface';
import { clamp } from '@/lib/engine/math';
import type { Language } from '@/lib/platform/language';
import type { FightEvent } from '../../rules/combat/arena';
import { CREAM, INK, lighter, SCHOOL_COLOURS } from '../art/palette';
import { STAGE } from '../layout';
import { type Actor, AFTERGLOW_TICKS, type Scene } from './scene';

/** Canvas text is set at this size and scaled, since browsers round tiny font sizes. */
const FONT_PIXELS = 40;
const SMALLEST_HEALING_SHOWN = 40;
/** In per cent of full health. Smaller wounds show on the bar alone. */
const SMALLEST_WOUND_SHOWN = 2;
const NUMBER_TICKS = 6;
const NUMBER_TYPES: readonly FightEvent['type'][] = ['hurt', 'healed', 'dodge'];

export interface Wording {
  readonly language: Language;
  readonly dodged: string;
}

interface Caption {
  readonly text: string;
  readonly colour: string;
  /** In hexes' widths. */
  readonly size: number;
}

/** Needed once after each change of the canvas's size. Setting a font is too slow for every frame. */
export function prepareCaptions(pen: Pen): void {
  pen.font = `${FONT_PIXELS}px "Jersey 10", sans-serif`;
  pen.textAlign = 'center';
}

/** Damage and healing as rising numbers, and the names of abilities. */
export function drawCaptions(pen: Pen, { time, actors, events }: Scene, wording: Wording): void {
  pen.lineJoin = 'round';
  pen.lineWidth = FONT_PIXELS / 5;
  pen.strokeStyle = INK;
  for (const event of readable(events, time)) {
    const actor = actors[event.who];
    const isName = event.type === 'cast';
    const share = shareOf(event, time);
    const caption = actor && captionOf(event, actor, wording);
    if (caption) {
      const sway = isName ? 0 : Math.sin(event.tick * 2.3 + caption.text.length * 1.9) * 0.2;
      const x = isName
        ? clamp(actor.x, 1, STAGE.width - 1)
        : actor.x + sway * (0.5 + easeOut(share) / 2);
      const y = isName
        ? actor.y + 0.72
        : actor.y + (event.type === 'hurt' ? 0.1 : 0.45) - easeOut(share) * 0.45;
      const scale = (caption.size / FONT_PIXELS) * (1 + Math.max(0, 0.4 - share * 3));
      pen.save();
      pen.globalAlpha = Math.min(1, (1 - share) * 3);
      pen.transform(scale, 0, 0, scale, x, y);
      pen.strokeText(caption.text, 0, 0);
      pen.fillStyle = caption.colour;
      pen.fillText(caption.text, 0, 0);
      pen.restore();
    }
  }
}

/** How much of its caption's time has passed, from 0 to 1. */
function shareOf({ type, tick }: FightEvent, time: number): number {
  return (time - tick) / (type === 'cast' ? AFTERGLOW_TICKS : NUMBER_TICKS);
}

/** Each fighter's largest number of a kind, and the latest ability. More could not be read. */
function readable(events: readonly FightEvent[], time: number): FightEvent[] {
  const amountOf = (event: FightEvent) => ('amount' in event ? event.amount : 0);
  const largest = new Map<number, FightEvent>();
  let latestCast: FightEvent | undefined;
  for (const event of events) {
    if (event.tick > time || shareOf(event, time) >= 1) {
      continue;
    }
    const kind = NUMBER_TYPES.indexOf(event.type);
    const place = event.who * NUMBER_TYPES.length + kind;
    if (event.type === 'cast') {
      latestCast = event;
    } else if (kind >= 0 && amountOf(event) >= amountOf(largest.get(place) ?? event)) {
      largest.set(place, event);
    }
  }
  return latestCast ? [...largest.values(), latestCast] : [...largest.values()];
}

function captionOf(
  event: FightEvent,
  { fighter, colour }: Actor,
  wording: Wording,
): Caption | undefined {
  switch (event.type) {
    case 'hurt': {
      if (event.amount * 100 < fighter.fullHealth * SMALLEST_WOUND_SHOWN) {
        return undefined;
      }
      const size = clamp(0.28 + event.amount / 2000, 0.28, 0.48) * (event.isCrit ? 1.2 : 1);
      return {
        text: `${event.amount}${event.isCrit ? '!' : ''}`,
        colour: event.isCrit ? '#ffe45c' : SCHOOL_COLOURS[event.school],
        size,
      };
    }
    case 'healed':
      return event.amount < SMALLEST_HEALING_SHOWN
        ? undefined
        : { text: `+${event.amount}`, colour: '#8dffb0', size: 0.33 };
    case 'dodge':
      return { text: wording.dodged, colour: CREAM, size: 0.28 };
    case 'cast':
      return {
        text: fighter.creature.ability.name[wording.language],
        colour: lighter(colour, 0.6),
        size: 0.29,
      };
    default:
      return undefined;
  }
}
