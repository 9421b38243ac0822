import { type Attack, blow, type Element, ring, volley } from './attacks';
import type { EnemyType } from './types';

export interface EnemyKind {
  readonly health: number;
  /** In tiles per second. */
  readonly speed: number;
  /** In tiles. Below 0.5, so that everyone fits through a door. */
  readonly radius: number;
  /** Divides how far it is thrown back. */
  readonly mass: number;
  /** The chance that a hit interrupts it. */
  readonly flinch: number;
  readonly score: number;
  /** How near it comes to a target that it sees, in tiles. */
  readonly standOff: number;
  /** The attacks that it takes turns with. Each phase lasts an equal share of its health. */
  readonly phases: readonly (readonly Attack[])[];
  readonly cannotOpenDoors?: true;
  /** Stops shots and blades from the front, except while it attacks or reels. Such an enemy turns slowly. */
  readonly hasShield?: true;
  /** Backs away from a target within its stand-off. */
  readonly flees?: true;
  readonly isBoss?: true;
}

const BOLT = volley('bolt', 1, { damage: 9, reach: 9, windUp: 0.65, rest: 1.4 });
const FIREBALL = volley('fireball', 1, { damage: 16, reach: 8, windUp: 0.7, rest: 1.6 });
const GORE: Attack = { kind: 'charge', damage: 20, reach: 8, windUp: 0.75, rest: 0.9 };
const SUMMON: Attack = { kind: 'summon', damage: 0, reach: 11, windUp: 1, rest: 2.4 };

const BOSSLY = { damage: 15, reach: 11, windUp: 0.9, rest: 1.1 };
const RUSH: Attack = { kind: 'charge', ...BOSSLY, damage: 25, windUp: 1 };
const CALL: Attack = { ...SUMMON, rest: 0.8 };
const slam = (element: Element): Attack => ({
  kind: 'slam',
  element,
  ...BOSSLY,
  damage: 25,
  reach: 2.4,
  windUp: 1.1,
});
const rain = (element: Element): Attack => ({
  kind: 'rain',
  element,
  ...BOSSLY,
  damage: 18,
  windUp: 1.2,
  rest: 0.8,
});
const line = (element: Element): Attack => ({ kind: 'line', element, ...BOSSLY, damage: 20 });

const TOAD = [[volley('venom', 3, BOSSLY), slam('venom'), rain('venom'), RUSH]];
const QUEEN = [
  [line('frost'), ring('shard', 14, BOSSLY), CALL, volley('shard', 3, BOSSLY), slam('frost')],
];
const KING = [
  [volley('fireball', 5, BOSSLY), slam('fire'), line('fire')],
  [RUSH, rain('fire'), slam('fire'), volley('fireball', 5, BOSSLY)],
  [ring('fireball', 18, BOSSLY), CALL, rain('fire'), RUSH, line('fire')].map((attack) => ({
    ...attack,
    rest: 0.5,
  })),
];

// biome-ignore format: a table
export const ENEMIES: Record<EnemyType, EnemyKind> = {
  ZOMBIE:      { health: 100,  speed: 1.2, radius: 0.28, mass: 1,   flinch: 0.6,  score: 100,  standOff: 0.95, phases: [[blow(10, 1.05, 0.45, 0.6)]] },
  MONSTER:     { health: 260,  speed: 1.6, radius: 0.38, mass: 2.5, flinch: 0.12, score: 300,  standOff: 1.1,  phases: [[blow(22, 1.25, 0.55, 0.8)]] },
  GHOST:       { health: 80,   speed: 2.1, radius: 0.26, mass: 0.8, flinch: 0.3,  score: 150,  standOff: 1,    phases: [[blow(8, 1.1, 0.3, 0.5)]] },
  DOG:         { health: 50,   speed: 2.7, radius: 0.26, mass: 0.7, flinch: 0.8,  score: 80,   standOff: 1.15, phases: [[blow(7, 1.25, 0.4, 0.5)]], cannotOpenDoors: true },
  ARCHER:      { health: 70,   speed: 1.4, radius: 0.26, mass: 0.8, flinch: 0.6,  score: 200,  standOff: 4,    phases: [[BOLT]] },
  WARLOCK:     { health: 150,  speed: 1.1, radius: 0.28, mass: 1,   flinch: 0.25, score: 350,  standOff: 3.6,  phases: [[FIREBALL]] },
  BOAR:        { health: 180,  speed: 1.7, radius: 0.36, mass: 1.6, flinch: 0.05, score: 300,  standOff: 2,    phases: [[GORE]], cannotOpenDoors: true },
  KNIGHT:      { health: 200,  speed: 1.3, radius: 0.32, mass: 2,   flinch: 0.1,  score: 400,  standOff: 1.25, phases: [[blow(18, 1.4, 0.75, 0.7)]], hasShield: true },
  NECROMANCER: { health: 170,  speed: 1.6, radius: 0.28, mass: 1,   flinch: 0.15, score: 500,  standOff: 6,    phases: [[SUMMON]], flees: true },
  SKULL:       { health: 20,   speed: 2.5, radius: 0.2,  mass: 0.5, flinch: 1,    score: 0,    standOff: 0.95, phases: [[blow(5, 1.05, 0.4, 0.7)]] },
  TOAD:        { health: 3000, speed: 1.2, radius: 0.45, mass: 14,  flinch: 0,    score: 2000, standOff: 2,    phases: TOAD,  isBoss: true },
  QUEEN:       { health: 4500, speed: 1.5, radius: 0.36, mass: 12,  flinch: 0,    score: 3500, standOff: 4,    phases: QUEEN, isBoss: true },
  BOSS:        { health: 8400, speed: 1.5, radius: 0.45, mass: 20,  flinch: 0,    score: 5000, standOff: 2.2,  phases: KING,  isBoss: true },
};
