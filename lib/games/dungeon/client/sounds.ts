import { playSound } from '@/lib/canvas/audio';
import type { Sound, Tone } from '@/lib/canvas/tones';
import { clamp } from '@/lib/engine/math';
import type { WeaponId } from '../content/weapons';
import type { GameEvent } from '../rules/events';
import { distance } from '../rules/geometry';
import type { Point } from '../rules/state';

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

function tune(
  wave: Tone['wave'],
  notes: readonly number[],
  beatSeconds: number,
  gain: number,
): Sound {
  return notes.map((hertz, index) =>
    tone(wave, hertz, hertz, beatSeconds * 2.5, gain, index * beatSeconds),
  );
}

const bang = (hertz: number, seconds: number, gain: number): Sound => [
  tone('noise', hertz * 14, hertz, seconds, gain),
  tone('square', hertz, hertz / 4, seconds * 0.7, gain * 0.35),
];

const WEAPON_SOUNDS: Readonly<Record<WeaponId, Sound>> = {
  club: [tone('noise', 500, 1600, 0.13, 0.3)],
  sword: [tone('noise', 2000, 6000, 0.11, 0.2)],
  spear: [tone('noise', 3500, 900, 0.11, 0.25)],
  pistol: bang(330, 0.13, 0.4),
  repeater: bang(420, 0.07, 0.27),
  shotgun: bang(190, 0.3, 0.6),
  rifle: bang(480, 0.32, 0.5),
  crossbow: [tone('triangle', 520, 130, 0.13, 0.4)],
  mortar: [tone('sine', 220, 50, 0.25, 0.7), tone('noise', 900, 200, 0.15, 0.3)],
};

const CLICK = [tone('square', 520, 380, 0.04, 0.08)];
const FIND = tune('triangle', [660, 990], 0.05, 0.25);
const CALL = tune('sine', [1175, 1568], 0.08, 0.25);
const COINS = tune('square', [1320, 1760], 0.06, 0.06);

const SOUNDS: Readonly<Partial<Record<GameEvent['type'], Sound>>> = {
  hit: [tone('noise', 1800, 300, 0.07, 0.3), tone('triangle', 210, 90, 0.08, 0.3)],
  killed: [tone('noise', 1300, 120, 0.22, 0.4), tone('square', 260, 50, 0.2, 0.12)],
  hurt: [tone('sawtooth', 240, 60, 0.28, 0.35), tone('noise', 900, 150, 0.2, 0.4)],
  died: tune('triangle', [392, 330, 262, 196, 131], 0.18, 0.4),
  noticed: [tone('square', 440, 880, 0.08, 0.06)],
  announced: [tone('triangle', 180, 420, 0.25, 0.12)],
  struck: [tone('triangle', 520, 160, 0.12, 0.18), tone('noise', 1400, 500, 0.08, 0.1)],
  enraged: [tone('sawtooth', 110, 45, 0.9, 0.4), tone('noise', 600, 120, 0.9, 0.4)],
  appeared: [tone('sine', 200, 900, 0.2, 0.15)],
  burst: [tone('noise', 1500, 70, 0.45, 0.6), tone('sine', 110, 35, 0.35, 0.5)],
  blocked: [tone('square', 1500, 1150, 0.09, 0.1)],
  broke: [tone('noise', 4200, 700, 0.14, 0.3)],
  rolled: [tone('noise', 350, 1100, 0.2, 0.2)],
  reloading: [tone('square', 240, 160, 0.05, 0.09)],
  reloaded: tune('square', [320, 560], 0.03, 0.08),
  soulTaken: [tone('sine', 900, 1700, 0.12, 0.13)],
  healed: tune('sine', [523, 784], 0.06, 0.2),
  used: [tone('sine', 260, 520, 0.09, 0.3), tone('sine', 300, 640, 0.09, 0.3, 0.1)],
  opened: tune('triangle', [392, 523, 659, 1047], 0.07, 0.28),
  crafted: [...bang(700, 0.06, 0.2), ...tune('triangle', [523, 659, 784], 0.08, 0.25)],
  fitted: tune('square', [300, 450, 900], 0.035, 0.08),
  descended: tune('triangle', [330, 262, 220, 165], 0.09, 0.3),
  won: tune('triangle', [523, 659, 784, 1047, 784, 1047, 1319], 0.14, 0.35),
  joined: tune('triangle', [392, 523, 784], 0.09, 0.3),
  left: tune('triangle', [523, 392], 0.1, 0.25),
  revived: tune('sine', [392, 523, 659, 784], 0.07, 0.28),
  pinged: CALL,
  beckoned: CALL,
  pvpOn: tune('sawtooth', [220, 311], 0.1, 0.14),
  pvpOff: tune('triangle', [311, 415], 0.1, 0.25),
  usedSkill: [tone('sawtooth', 180, 900, 0.22, 0.2), tone('noise', 700, 3200, 0.25, 0.3)],
  arced: [tone('sawtooth', 1900, 700, 0.07, 0.08)],
  chosePerk: tune('triangle', [523, 784, 1047, 1319], 0.06, 0.25),
  unlocked: tune('triangle', [392, 523, 659, 784, 1047], 0.09, 0.3),
  became: FIND,
  prayed: tune('sine', [330, 494, 659], 0.13, 0.3),
  cursed: tune('sawtooth', [233, 220, 165], 0.14, 0.16),
  uncursed: tune('sine', [659, 880, 1319], 0.08, 0.2),
  cheatedDeath: tune('sine', [262, 523, 1047], 0.09, 0.35),
  sealed: [...bang(110, 0.4, 0.6), tone('square', 700, 520, 0.2, 0.08, 0.05)],
  cleared: tune('triangle', [392, 494, 587, 784], 0.08, 0.3),
  discovered: [...bang(120, 0.45, 0.5), ...tune('sine', [784, 988, 1175, 1568], 0.09, 0.2)],
  received: FIND,
  pickedUp: FIND,
  bought: COINS,
  sold: COINS,
  swapped: CLICK,
  arranged: CLICK,
};

/** In tiles. */
const EARSHOT = 18;
/** These concern both heroes, however far apart they are. */
const EVERYWHERE = new Set<GameEvent['type']>([
  'died',
  'won',
  'left',
  'pinged',
  'beckoned',
  'pvpOn',
  'pvpOff',
]);

function loudnessOf(event: GameEvent, listener: Point): number {
  return EVERYWHERE.has(event.type) ? 1 : 1 - distance(event, listener) / EARSHOT;
}

/** The ear cannot tell sounds apart that come sooner than this, and each takes time to build. */
const LEAST_GAP_MS = 70;
const playedAt = new Map<Sound, number>();

/** One sound per kind of event, so that six pellets are no louder than one. */
export function playEvents(events: readonly GameEvent[], listener: Point): void {
  const now = performance.now();
  const heard = events.filter((event) => loudnessOf(event, listener) > 0);
  for (const event of new Map(heard.map((each) => [each.type, each])).values()) {
    const sound = event.type === 'attacked' ? WEAPON_SOUNDS[event.weapon] : SOUNDS[event.type];
    if (sound && now - (playedAt.get(sound) ?? 0) >= LEAST_GAP_MS) {
      playedAt.set(sound, now);
      playSound(sound, loudnessOf(event, listener), clamp((event.x - listener.x) / EARSHOT, -1, 1));
    }
  }
}

export function playRefusal(): void {
  playSound(tune('square', [160, 120], 0.06, 0.08));
}
