import { type Attack, attack, blast, charge, summon, swipe, volley } from './attacks';
import { idsOf } from './ids';

export type Gait = 'chase' | 'keepAway' | 'circle' | 'flutter' | 'hop' | 'rooted';

export interface MonsterType {
  readonly health: number;
  readonly damage: number;
  /** Tiles per second. */
  readonly speed: number;
  /** In tiles. */
  readonly radius: number;
  readonly souls: number;
  readonly gait: Gait;
  /** The attacks of each phase, taken in turn. The phases share the health equally. */
  readonly phases: readonly (readonly Attack[])[];
  /** Whom it summons, or falls apart into. */
  readonly brood?:
    | 'rat'
    | 'skeleton'
    | 'slimelet'
    | 'spider'
    | 'wraith'
    | 'bomber'
    | 'bat'
    | 'puffcap'
    | 'imp';
  readonly trait?: 'splits' | 'shielded' | 'lesserBoss' | 'boss';
}

function monster(
  [health, damage, speed, radius, souls]: readonly [number, number, number, number, number],
  gait: Gait,
  attacks: readonly Attack[],
  more: Partial<MonsterType> = {},
): MonsterType {
  return { health, damage, speed, radius, souls, gait, phases: [attacks], ...more };
}

function boss(
  health: number,
  speed: number,
  brood: MonsterType['brood'],
  phases: MonsterType['phases'],
): MonsterType {
  return {
    health,
    damage: 14,
    speed,
    radius: 0.95,
    souls: 50,
    gait: 'chase',
    phases,
    brood,
    trait: 'boss',
  };
}

function lesserBoss(
  health: number,
  speed: number,
  brood: MonsterType['brood'],
  phases: MonsterType['phases'],
): MonsterType {
  const figures = { damage: 12, radius: 0.7, souls: 15, trait: 'lesserBoss' } as const;
  return { ...boss(health, speed, brood, phases), ...figures };
}

const KING_CLEAVE = attack(3.4, 0.7, 0.7, swipe(3.6, 2.8));
const KING_RUSH = attack(10, 0.8, 0.9, charge(13, 0.65));
const MOTHER_RAIN = attack(12, 0.5, 1.2, blast('target', 1.5, 5, 1));
const WARDEN_SPIKES = attack(11, 0.6, 0.8, blast('row', 1.1, 8, 0.55));
const BLINK = attack(12, 0.45, 0.3, { kind: 'blink' });
const TYRANT_RUSH = attack(11, 0.7, 0.3, charge(15, 0.6));
const TYRANT_STOMP = attack(12, 0.2, 1.2, blast('self', 3.6, 1, 0.8));
const WIDOW_TOLL = attack(12, 0.6, 1, blast('ring', 1.2, 8, 1));
const ELDER_ROOTS = attack(12, 0.7, 0.9, blast('cross', 1.1, 6, 0.7));
const WYRM_DIVE = attack(13, 0.5, 0.5, { kind: 'burrow', radius: 2.3, fuse: 1 });
const COLOSSUS_CROSS = attack(12, 0.6, 0.6, blast('cross', 1.3, 6, 0.65));
const DIGGER_SWING = attack(2.6, 0.65, 0.8, swipe(2.9, 2.6));
const QUEEN_POUNCE = attack(7, 0.65, 1, charge(12, 0.45));
const TUSKER_RUSH = attack(10, 0.75, 0.8, charge(13, 0.7));
const GOLEM_SLAM = attack(3.5, 0.3, 1, blast('self', 2.7, 1, 0.75));

export const MONSTERS = {
  // Health, damage, speed, radius, souls.
  rat: monster([11, 6, 3.6, 0.3, 1], 'chase', [attack(2, 0.4, 0.9, charge(9, 0.22))]),
  skeleton: monster([28, 11, 2.4, 0.38, 1], 'chase', [attack(1.5, 0.5, 0.8, swipe(1.8, 2))]),
  archer: monster([20, 9, 2.1, 0.38, 1], 'keepAway', [attack(8, 0.65, 1.5, volley('arrow', 9, 1))]),
  bat: monster([10, 6, 4.2, 0.32, 1], 'flutter', [attack(3.2, 0.45, 1.6, charge(10, 0.4))]),
  slime: monster(
    [32, 10, 2.2, 0.45, 1],
    'hop',
    [attack(1.4, 0.1, 1.6, blast('self', 1.5, 1, 0.65))],
    { trait: 'splits', brood: 'slimelet' },
  ),
  slimelet: monster([8, 5, 3.4, 0.26, 1], 'hop', [attack(1, 0.4, 0.9, swipe(1.2, 1.8))]),
  puffcap: monster([30, 8, 1.2, 0.42, 2], 'chase', [attack(6, 0.8, 2.2, volley('spore', 4, 10))]),
  spider: monster([20, 7, 3.5, 0.4, 2], 'circle', [
    attack(6, 0.5, 1, volley('web', 7, 1)),
    attack(5, 0.5, 1.4, charge(11, 0.4)),
  ]),
  beetle: monster([46, 15, 1.8, 0.46, 2], 'chase', [attack(7, 0.8, 1.6, charge(12, 0.7))]),
  toad: monster([30, 12, 2, 0.44, 2], 'hop', [attack(8, 0.5, 2.2, blast('target', 1.3, 1, 0.9))]),
  shaman: monster([26, 8, 2.3, 0.38, 3], 'keepAway', [
    attack(8, 0.6, 1.2, volley('hex', 6, 3, { gap: 0.3 })),
    attack(9, 0.8, 1.2, { kind: 'mend', radius: 5 }),
  ]),
  wraith: monster([24, 9, 2.2, 0.38, 3], 'circle', [
    BLINK,
    attack(8, 0.6, 1.9, volley('frost', 6.5, 3, { gap: 0.28 })),
  ]),
  knight: monster([44, 15, 2.1, 0.42, 3], 'chase', [attack(2.2, 0.6, 1.1, swipe(2.7, 1.1))], {
    trait: 'shielded',
  }),
  eye: monster([24, 15, 0, 0.4, 2], 'rooted', [attack(11, 1, 1.7, volley('hex', 20, 1))]),
  yeti: monster([70, 16, 1.9, 0.55, 4], 'chase', [attack(5, 0.6, 1.9, blast('row', 0.95, 4, 0.5))]),
  necromancer: monster(
    [32, 9, 1.9, 0.38, 4],
    'keepAway',
    [attack(9, 0.9, 2, summon(2)), attack(9, 0.6, 2, volley('hex', 5, 5, { gap: 0.25 }))],
    { brood: 'rat' },
  ),
  imp: monster([22, 8, 3.3, 0.34, 3], 'flutter', [
    attack(7, 0.55, 1.8, volley('fire', 8, 1, { waves: 3, pause: 0.14 })),
  ]),
  bomber: monster([14, 22, 3.9, 0.36, 2], 'chase', [
    attack(1.5, 0.65, 1, { kind: 'detonate', radius: 2.1 }),
  ]),
  furnace: monster([56, 9, 0, 0.48, 4], 'rooted', [
    attack(9, 0.8, 2.2, volley('fire', 4.5, 4, { waves: 6, pause: 0.2, turn: 0.26 })),
  ]),

  gravedigger: lesserBoss(260, 2.1, 'rat', [
    [DIGGER_SWING, attack(9, 0.6, 1.2, blast('row', 1, 5, 0.6))],
    [
      attack(12, 0.8, 0.8, summon(3)),
      attack(9, 0.6, 1, blast('target', 1.2, 3, 0.9)),
      DIGGER_SWING,
    ],
  ]),
  broodQueen: lesserBoss(340, 2.6, 'spider', [
    [attack(9, 0.6, 0.9, volley('web', 6.5, 3, { gap: 0.4 })), QUEEN_POUNCE],
    [attack(12, 0.8, 0.8, summon(2)), QUEEN_POUNCE, attack(9, 0.7, 1.1, volley('web', 5, 10))],
  ]),
  tusker: lesserBoss(420, 2, undefined, [
    [TUSKER_RUSH, attack(9, 0.6, 1.1, volley('frost', 6, 5, { gap: 0.3 }))],
    [TUSKER_RUSH, TUSKER_RUSH, attack(12, 0.5, 1.2, blast('target', 1.2, 5, 0.9))],
  ]),
  slagGolem: lesserBoss(500, 1.7, 'bomber', [
    [attack(9, 0.7, 1.1, volley('fire', 5, 9, { waves: 2, pause: 0.5, turn: 0.35 })), GOLEM_SLAM],
    [attack(12, 0.7, 1, blast('cross', 1, 4, 0.7)), attack(12, 0.8, 0.9, summon(2)), GOLEM_SLAM],
  ]),

  boneKing: boss(620, 2.3, 'skeleton', [
    [attack(9, 0.7, 1.1, volley('arrow', 7, 5, { gap: 0.24 })), KING_RUSH, KING_CLEAVE],
    [
      attack(12, 0.9, 1, summon(2)),
      KING_RUSH,
      attack(10, 0.7, 1.2, volley('hex', 5, 14)),
      KING_CLEAVE,
    ],
    [
      KING_RUSH,
      attack(10, 0.7, 1, volley('hex', 5, 14, { waves: 3, pause: 0.5, turn: 0.22 })),
      attack(9, 0.6, 0.9, volley('arrow', 8, 7, { gap: 0.22 })),
    ],
  ]),
  sporeMother: boss(900, 1.3, 'spider', [
    [
      attack(11, 0.8, 1.2, volley('spore', 4.2, 18, { waves: 2, pause: 0.6, turn: 0.17 })),
      MOTHER_RAIN,
      attack(10, 0.6, 1, volley('web', 7, 3, { gap: 0.35 })),
    ],
    [
      attack(12, 0.9, 0.8, summon(2)),
      attack(11, 0.7, 1, volley('spore', 4.6, 4, { waves: 16, pause: 0.16, turn: 0.2 })),
      MOTHER_RAIN,
    ],
    [
      attack(12, 0.5, 0.4, blast('target', 1.5, 9, 1)),
      attack(11, 0.7, 0.9, volley('spore', 4.8, 6, { waves: 18, pause: 0.16, turn: -0.17 })),
      attack(10, 0.6, 0.8, volley('web', 7, 5, { gap: 0.3 })),
    ],
  ]),
  frostWarden: boss(1100, 2, 'wraith', [
    [
      WARDEN_SPIKES,
      attack(10, 0.6, 1, volley('frost', 7.5, 5, { gap: 0.22, waves: 2, pause: 0.4 })),
      BLINK,
    ],
    [
      BLINK,
      attack(11, 0.6, 0.9, volley('frost', 5.5, 20, { waves: 2, pause: 0.5, turn: 0.16 })),
      WARDEN_SPIKES,
      attack(12, 0.9, 1, summon(1)),
    ],
    [
      BLINK,
      WARDEN_SPIKES,
      attack(11, 0.6, 0.7, volley('frost', 6, 8, { waves: 10, pause: 0.22, turn: 0.13 })),
      attack(12, 0.4, 0.6, blast('target', 1.3, 7, 0.8)),
    ],
  ]),
  forgeTyrant: boss(1400, 2.5, 'bomber', [
    [
      TYRANT_RUSH,
      TYRANT_STOMP,
      attack(10, 0.6, 1, volley('fire', 8, 3, { gap: 0.3, waves: 5, pause: 0.18 })),
    ],
    [
      attack(12, 0.8, 0.6, summon(3)),
      attack(12, 0.5, 0.8, blast('target', 1.7, 7, 0.9)),
      TYRANT_RUSH,
      attack(11, 0.6, 1, volley('fire', 5.5, 22, { waves: 2, pause: 0.45, turn: 0.14 })),
    ],
    [
      TYRANT_RUSH,
      TYRANT_RUSH,
      TYRANT_STOMP,
      attack(12, 0.6, 0.8, volley('fire', 5.5, 7, { waves: 20, pause: 0.15, turn: 0.19 })),
      attack(11, 0.5, 0.6, blast('row', 1.4, 8, 0.55)),
    ],
  ]),
  bellWidow: boss(560, 1.9, 'bat', [
    [attack(10, 0.7, 1.1, volley('hex', 4.5, 9, { abreast: 0.8 })), WIDOW_TOLL, BLINK],
    [
      attack(12, 0.9, 0.9, summon(3)),
      attack(11, 0.7, 1.1, volley('hex', 4, 12, { waves: 2, pause: 0.7, turn: 0.26 })),
      BLINK,
      WIDOW_TOLL,
    ],
    [
      BLINK,
      attack(11, 0.7, 0.9, volley('hex', 5, 11, { abreast: 0.8, waves: 3, pause: 0.8 })),
      WIDOW_TOLL,
      attack(10, 0.6, 1, volley('hex', 5, 3, { waves: 12, pause: 0.16, turn: 0.27 })),
    ],
  ]),
  elderRoot: boss(1000, 1.1, 'puffcap', [
    [
      ELDER_ROOTS,
      attack(4, 0.8, 0.8, swipe(4.2, 2.2)),
      attack(11, 0.7, 1, volley('arrow', 6, 11, { abreast: 0.8, waves: 2, pause: 0.8 })),
    ],
    [
      attack(12, 0.9, 0.8, summon(2)),
      attack(12, 0.5, 0.5, blast('ring', 1.3, 8, 1.1)),
      attack(11, 0.6, 1, volley('arrow', 8, 3, { gap: 0.25, waves: 4, pause: 0.25 })),
      ELDER_ROOTS,
    ],
    [
      ELDER_ROOTS,
      attack(12, 0.6, 0.6, volley('spore', 4.4, 16, { waves: 3, pause: 0.55, turn: 0.2 })),
      attack(12, 0.5, 0.4, blast('ring', 1.3, 8, 1.1)),
      attack(11, 0.6, 0.9, volley('arrow', 6.5, 13, { abreast: 0.8, waves: 3, pause: 0.7 })),
    ],
  ]),
  rimeWyrm: boss(1100, 1.6, undefined, [
    [
      WYRM_DIVE,
      attack(10, 0.7, 1.1, volley('frost', 7, 2, { gap: 0.5, waves: 8, pause: 0.12, turn: 0.07 })),
      attack(11, 0.6, 1, blast('row', 1.1, 7, 0.6)),
    ],
    [
      WYRM_DIVE,
      attack(11, 0.5, 0.9, volley('frost', 5.5, 18, { waves: 2, pause: 0.45, turn: 0.17 })),
      attack(10, 0.7, 0.9, charge(14, 0.6)),
    ],
    [
      WYRM_DIVE,
      WYRM_DIVE,
      attack(12, 0.5, 0.6, blast('cross', 1.1, 6, 0.6)),
      attack(11, 0.6, 0.8, volley('frost', 6.5, 5, { waves: 14, pause: 0.15, turn: -0.15 })),
    ],
  ]),
  brassColossus: boss(1500, 1.7, 'imp', [
    [
      attack(11, 0.7, 0.9, volley('fire', 6, 13, { abreast: 0.8, waves: 2, pause: 0.7 })),
      COLOSSUS_CROSS,
      attack(12, 0.9, 0.9, volley('hex', 19, 1, { waves: 3, pause: 0.12 })),
    ],
    [
      attack(12, 0.8, 0.6, summon(2)),
      attack(12, 0.5, 0.3, blast('ring', 1.4, 8, 1.2)),
      attack(12, 0.8, 0.9, volley('hex', 19, 3, { gap: 0.2 })),
      attack(12, 0.6, 0.9, volley('fire', 6, 4, { waves: 16, pause: 0.13, turn: 0.1 })),
    ],
    [
      COLOSSUS_CROSS,
      attack(12, 0.6, 0.6, volley('fire', 6.5, 15, { abreast: 0.8, waves: 4, pause: 0.6 })),
      attack(11, 0.7, 0.4, charge(14, 0.6)),
      attack(12, 0.6, 0.8, volley('fire', 5.5, 8, { waves: 14, pause: 0.18, turn: -0.12 })),
    ],
  ]),
} as const;

export type MonsterId = keyof typeof MONSTERS;
export const MONSTER_IDS = idsOf(MONSTERS);

export function isAnyBoss(id: MonsterId): boolean {
  const { trait } = MONSTERS[id];
  return trait === 'boss' || trait === 'lesserBoss';
}

/** What can hurt a hero. */
export const SOURCES = [...MONSTER_IDS, 'spikes', 'keg', 'partner'] as const;
export type Source = (typeof SOURCES)[number];
