import { playSound } from '@/lib/canvas/audio';
import type { Sound, Tone } from '@/lib/canvas/tones';
import { type EnemyType, ItemType, type WeaponType } from '../content/types';
import { directionTo, distanceBetween } from '../rules/movement';
import type { GameEvent } from '../rules/state';
import type { World } from '../rules/world';

/** In tiles: at this distance a sound is half as loud. */
const HALF_LOUDNESS_AT = 5;
const THROUGH_WALLS = 0.55;

function tone(
  wave: Tone['wave'],
  hertz: number,
  toHertz: number,
  seconds: number,
  gain: number,
  delaySeconds = 0,
): Tone {
  return { wave, hertz, toHertz, seconds, gain, delaySeconds };
}

function tune(notes: readonly number[], secondsApart: number): Sound {
  return notes.map((hertz, index) =>
    tone('triangle', hertz, hertz, secondsApart * 3, 0.25, index * secondsApart),
  );
}

function gunshot(crackHertz: number, seconds: number): Sound {
  return [
    tone('noise', crackHertz, 300, seconds, 0.55),
    tone('triangle', crackHertz / 25, 40, seconds * 0.7, 0.5),
  ];
}

const SHOTS: Record<WeaponType, Sound> = {
  KNIFE: [tone('noise', 900, 5000, 0.14, 0.22)],
  PISTOL: gunshot(6000, 0.26),
  MACHINE_PISTOL: gunshot(7500, 0.13),
  CHAINSAW: [
    tone('sawtooth', 105, 140, 0.4, 0.25),
    tone('square', 54, 66, 0.4, 0.16),
    tone('noise', 2400, 1800, 0.3, 0.14),
  ],
  ASSAULT_RIFLE: gunshot(4800, 0.22),
  HEAVY_MG: gunshot(3000, 0.2),
  SHOTGUN: [
    ...gunshot(2600, 0.5),
    tone('square', 700, 400, 0.04, 0.1, 0.5),
    tone('square', 400, 700, 0.04, 0.1, 0.62),
  ],
  CROSSBOW: [tone('triangle', 320, 110, 0.18, 0.4), tone('noise', 5000, 1500, 0.12, 0.15)],
  LAUNCHER: [tone('noise', 500, 2400, 0.45, 0.5), tone('triangle', 90, 40, 0.25, 0.5)],
};

/** Each enemy's wave and pitch, from which all its cries are made. */
const VOICES: Record<EnemyType, readonly [Tone['wave'], number]> = {
  ZOMBIE: ['sawtooth', 120],
  MONSTER: ['sawtooth', 70],
  GHOST: ['sine', 720],
  DOG: ['square', 340],
  ARCHER: ['square', 900],
  WARLOCK: ['triangle', 230],
  BOAR: ['sawtooth', 170],
  KNIGHT: ['square', 105],
  NECROMANCER: ['triangle', 140],
  SKULL: ['sine', 1050],
  TOAD: ['square', 58],
  QUEEN: ['sine', 520],
  BOSS: ['sawtooth', 48],
};

function cry(enemy: EnemyType, from: number, to: number, seconds: number): Sound {
  const [wave, hertz] = VOICES[enemy];
  // Two voices that are slightly out of tune sound hoarse.
  return [1, 1.07].map((detune) => tone(wave, hertz * from * detune, hertz * to, seconds, 0.17));
}

const THUD = tone('noise', 1100, 200, 0.09, 0.4);

export const JINGLES = {
  won: tune([392, 523, 659, 784, 1047], 0.12),
  dead: tune([311, 262, 208, 156], 0.22),
  saved: tune([659, 880], 0.06),
  step: [tone('noise', 380, 120, 0.08, 0.16)],
};

const PLAIN = {
  drawn: [tone('square', 500, 260, 0.04, 0.08), tone('noise', 4000, 1500, 0.05, 0.2, 0.1)],
  ricochet: [tone('sine', 2600, 1100, 0.12, 0.07)],
  burst: [tone('noise', 1600, 120, 0.4, 0.45)],
  hurt: [tone('sawtooth', 190, 90, 0.22, 0.3), THUD],
  empty: [tone('square', 1200, 900, 0.03, 0.12)],
  nothing: [tone('triangle', 110, 80, 0.07, 0.2)],
  locked: [tone('square', 170, 150, 0.07, 0.15), tone('square', 130, 110, 0.12, 0.15, 0.1)],
  sealed: [tone('sawtooth', 98, 92, 0.45, 0.2)],
  door: [tone('noise', 350, 900, 0.55, 0.4), tone('triangle', 75, 50, 0.15, 0.4, 0.45)],
  secret: [tone('noise', 240, 160, 1.6, 0.7), ...tune([587, 740, 880, 1175], 0.1)],
  explosion: [tone('noise', 1400, 60, 0.9, 0.8), tone('triangle', 70, 28, 0.6, 0.6)],
  erupted: [tone('noise', 900, 100, 0.4, 0.3)],
  crash: [tone('noise', 600, 80, 0.4, 0.6), tone('triangle', 80, 40, 0.3, 0.5)],
  blocked: [tone('square', 1900, 1700, 0.1, 0.08), tone('sine', 2850, 2600, 0.22, 0.1)],
  pierced: [tone('triangle', 200, 140, 0.06, 0.2)],
  spikes: [tone('noise', 3000, 7000, 0.1, 0.1)],
  spinning: [tone('sawtooth', 60, 260, 0.42, 0.12)],
  lever: [tone('square', 220, 90, 0.12, 0.25), ...tune([587, 784], 0.1)],
  winch: [tone('noise', 300, 500, 1.2, 0.5), ...tune([196, 220, 247, 262], 0.2)],
  barred: [tone('square', 170, 150, 0.07, 0.15)],
  alarm: [tone('sine', 147, 140, 2.5, 0.5), tone('triangle', 311, 300, 1.8, 0.25), THUD],
  risen: [tone('sine', 140, 620, 0.8, 0.16)],
  cleared: tune([440, 554, 659, 880], 0.14),
};

function soundOf(event: GameEvent): Sound {
  switch (event.kind) {
    case 'shot':
      return SHOTS[event.weapon];
    case 'alerted':
      return cry(event.enemy, 0.8, 1.3, 0.5);
    case 'warned':
      return cry(event.enemy, 0.7, 2, 0.7);
    case 'raged':
      return [...cry(event.enemy, 2.2, 0.8, 1.5), ...PLAIN.explosion];
    case 'attacked':
      return [...cry(event.enemy, 1.4, 1, 0.18), tone('noise', 700, 3000, 0.2, 0.25)];
    case 'hit':
      return [THUD];
    case 'killed':
      return [THUD, ...cry(event.enemy, 1.5, 0.4, 0.8)];
    case 'taken':
      return pickUpSound(event.item.type);
    default:
      return PLAIN[event.kind];
  }
}

function pickUpSound(type: ItemType): Sound {
  if (type === ItemType.AMMO) {
    return PLAIN.drawn;
  }
  if (type.startsWith('HEALTH')) {
    return [tone('sine', 380, 860, 0.3, 0.3)];
  }
  return type === ItemType.TREASURE ? tune([1319, 1760], 0.06) : tune([523, 784, 1047], 0.08);
}

/** How loud a place sounds to the player, and from which side (-1 is left). */
export function hearing(world: World, event: GameEvent): { loudness: number; pan: number } {
  const { player } = world.state;
  const distance = distanceBetween(player, event);
  const isMuffled = distance > 2 && !world.canSee(player, event);
  return {
    loudness: (isMuffled ? THROUGH_WALLS : 1) / (1 + distance / HALF_LOUDNESS_AT),
    pan: Math.sin(directionTo(player, event) - player.direction) * Math.min(0.9, distance),
  };
}

export function playEvent(world: World, event: GameEvent): void {
  const { loudness, pan } = hearing(world, event);
  playSound(soundOf(event), loudness, pan);
}
