import { easeOut } from '@/lib/canvas/easing';
import type { Pen } from '@/lib/canvas/surface';
import { clamp } from '@/lib/engine/math';
import type { Language } from '@/lib/platform/language';
import type { FightEvent } from '../../rules/combat/arena';
import { CREAM, INK, lighter, SCHOOL_COLOURS, SIDE_COLOURS } from '../art/palette';
import { STAGE } from '../layout';
import { frameOfBars, hasBars, type Rectangle } from './actors';
import type { Lettering } from './lettering';
import { type Actor, CAST_TICKS, type Scene } from './scene';

/** As shares of the font's size. A letter's width is an upper estimate, as measuring is slow. */
const LETTER = { width: 0.42, height: 0.72 };
const SMALLEST_HEALING_SHOWN = 40;
/** In per cent of full health. Smaller wounds show on the bar alone. */
const SMALLEST_WOUND_SHOWN = 2;
const NUMBER_TICKS = 7;
const MOST_NAMES = 3;
const NAME_PADDING = 0.04;
/** Above the middle of a hex: the places that a caption tries, in turn. */
const NAME_HEIGHTS = [1.35, 1.25, 1.15, 1.5, 1.6, 0.2, 0.1, 0, 1.75, 1.9, -0.6];
/** From the end of a name's tag to the nearest place for its pointer. */
const POINTER_MARGIN = 0.24;
/** In square figures' widths: about a tenth of a tag. */
const NEGLIGIBLE_AREA = 0.03;
const NUMBER_HEIGHTS = [0.9, 1, 0.8, 0.08, 0.25];

export interface Wording {
  readonly language: Language;
  readonly dodged: string;
}

interface Words {
  readonly text: string;
  readonly colour: string;
  /** In figures' widths. */
  readonly size: number;
}

export interface Caption extends Words, Rectangle {
  /** Of its time, from 0 to 1. */
  readonly share: number;
  /** For the name of an ability. */
  readonly caster?: Actor;
}

export function sharedArea(one: Rectangle, other: Rectangle): number {
  const right = Math.min(one.left + one.width, other.left + other.width);
  const bottom = Math.min(one.top + one.height, other.top + other.height);
  return (
    Math.max(0, right - Math.max(one.left, other.left)) *
    Math.max(0, bottom - Math.max(one.top, other.top))
  );
}

export function frameOfHead({ x, y }: Actor): Rectangle {
  return { left: x - 0.3, top: y - 1, width: 0.6, height: 0.62 };
}

export function frameOfBody(actor: Actor): Rectangle {
  return { ...frameOfHead(actor), height: 1 };
}

/**
 * Abilities' names and numbers, each where it covers no bar and no other. A name also keeps off the
 * casters' heads, and as far as it can off other creatures, for whose it might be taken. A number
 * keeps off all of a caster. Those without room are left out.
 */
export function layOutCaptions(scene: Scene, wording: Wording, showsAll: boolean): Caption[] {
  const { time, actors, projection } = scene;
  const taken = actors.filter(hasBars).map(frameOfBars);
  const casters = actors.filter(({ casting }) => casting > 0);
  const captions: Caption[] = [];
  for (const event of readable(scene, showsAll)) {
    const actor = actors[event.who];
    const words = actor && wordsOf(event, actor, wording);
    if (!words) {
      continue;
    }
    const isName = event.type === 'cast';
    const padding = isName ? 2 * NAME_PADDING : 0;
    const width = words.text.length * LETTER.width * words.size + padding;
    const height = LETTER.height * words.size + padding;
    const farthestLeft = STAGE.width * projection.across - width - 0.05;
    const obstacles = [...taken, ...casters.map(isName ? frameOfHead : frameOfBody)];
    const leeway = Math.max(0, width / 2 - POINTER_MARGIN);
    const free = (isName ? [0, -leeway, leeway] : [0])
      .flatMap((aside) =>
        (isName ? NAME_HEIGHTS : NUMBER_HEIGHTS).map((above) => ({
          left: clamp(actor.x + aside - width / 2, 0.05, farthestLeft),
          top: Math.max(0.03, actor.y - above - height / 2),
          width,
          height,
        })),
      )
      .filter((each) => !obstacles.some((other) => sharedArea(each, other) > 0));
    const place = isName ? clearestOf(free, actor, actors) : free[0];
    if (place) {
      taken.push(place);
      captions.push({
        ...words,
        ...place,
        share: shareOf(event, time),
        caster: isName ? actor : undefined,
      });
    }
  }
  return captions;
}

/** The first of the places that cover least of the creatures around the caster. */
function clearestOf(
  places: readonly Rectangle[],
  caster: Actor,
  actors: readonly Actor[],
): Rectangle | undefined {
  const others = actors.filter((actor) => actor !== caster && hasBars(actor)).map(frameOfBody);
  const covered = places.map((place) =>
    others.reduce((area, body) => area + sharedArea(place, body), 0),
  );
  // Without some slack, every step of a neighbour would make the tag jump.
  const enough = Math.min(...covered) + NEGLIGIBLE_AREA;
  return places[covered.findIndex((area) => area <= enough)];
}

export function drawCaptions(pen: Pen, captions: readonly Caption[], lettering: Lettering): void {
  pen.lineJoin = 'round';
  pen.strokeStyle = INK;
  for (const caption of captions) {
    const { text, colour, size, left, top, width, height, share, caster } = caption;
    pen.globalAlpha = Math.min(1, (1 - share) * 8);
    if (caster) {
      drawTag(pen, caption, caster);
    }
    const grown = caster ? 1 : 0.6 + 0.4 * easeOut(share * 5);
    lettering.write(text, colour, left + width / 2, top + height / 2, size * grown);
  }
}

/** In its team's colour and shape, pointing at the caster. */
function drawTag(
  pen: Pen,
  { left, top, width, height }: Rectangle,
  { x, y, fighter }: Actor,
): void {
  const isAbove = top < y - 1;
  const edge = isAbove ? top + height - 0.01 : top + 0.01;
  pen.beginPath();
  pen.roundRect(left, top, width, height, fighter.side === 0 ? height / 2 : 0);
  pen.moveTo(x + 0.11, edge);
  pen.lineTo(x, isAbove ? Math.max(edge + 0.14, y - 1) : edge - 0.1);
  pen.lineTo(x - 0.11, edge);
  pen.lineWidth = 0.06;
  pen.stroke();
  pen.fillStyle = lighter(SIDE_COLOURS[fighter.side], fighter.side === 0 ? 0.45 : 0.2);
  pen.fill();
}

function shareOf({ type, tick }: FightEvent, time: number): number {
  return (time - tick) / (type === 'cast' ? CAST_TICKS : NUMBER_TICKS);
}

/** Abilities, and then each fighter's largest number of a kind. More could not be read. */
function readable({ time, events, actors }: Scene, showsAll: boolean): FightEvent[] {
  const amountOf = (event: FightEvent) => ('amount' in event ? event.amount : 0);
  const largest = new Map<string, FightEvent>();
  const casts: FightEvent[] = [];
  // What a spell does follows it in the record, until somebody does something else.
  let ability: Extract<FightEvent, { type: 'spell' }> | undefined;
  for (const event of events) {
    if (event.type === 'spell' || event.type === 'attack') {
      ability = event.type === 'spell' && event.isAbility ? event : undefined;
    }
    // A name shows as soon as its caster winds up.
    if ((event.tick > time && event.type !== 'cast') || shareOf(event, time) >= 1) {
      continue;
    }
    if (event.type === 'cast' && actors[event.who]?.casting) {
      casts.push(event);
    } else if (event.type === 'hurt' || event.type === 'healed' || event.type === 'dodge') {
      const isOfAbility = ability?.tick === event.tick && ability.whom.includes(event.who);
      const isWanted = showsAll || isOfAbility || (event.type === 'hurt' && event.isCrit);
      const place = `${event.who} ${event.type}`;
      if (isWanted && amountOf(event) >= amountOf(largest.get(place) ?? event)) {
        largest.set(place, event);
      }
    }
  }
  return [...casts.slice(0, MOST_NAMES), ...largest.values()];
}

function wordsOf(event: FightEvent, { fighter }: Actor, wording: Wording): Words | undefined {
  switch (event.type) {
    case 'hurt': {
      if (event.amount * 100 < fighter.fullHealth * SMALLEST_WOUND_SHOWN) {
        return undefined;
      }
      return {
        text: `${event.amount}${event.isCrit ? '!' : ''}`,
        colour: event.isCrit ? '#ffe45c' : lighter(SCHOOL_COLOURS[event.school], 0.3),
        size: clamp(0.28 + event.amount / 6000, 0.28, 0.42),
      };
    }
    case 'healed':
      return event.amount < SMALLEST_HEALING_SHOWN
        ? undefined
        : { text: `+${event.amount}`, colour: '#8dffb0', size: 0.28 };
    case 'dodge':
      return { text: wording.dodged, colour: CREAM, size: 0.26 };
    case 'cast':
      return { text: fighter.creature.ability.name[wording.language], colour: INK, size: 0.29 };
    default:
      return undefined;
  }
}
