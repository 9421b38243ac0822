// The figures that have since been rebalanced, so that earlier fights and dailies can still be shown.
import type { Creature } from './creature';
import { CREATURES, type CreatureId } from './monsters';
import { TRAITS, type TraitId } from './traits';
import { at, buff, heal, magic, mana, type Perk, type Step, shield, stun } from './vocabulary';

interface Balance {
  /** The last version of the rules that had these figures. */
  readonly until: number;
  readonly traits: Readonly<Record<string, readonly number[]>>;
  readonly creatures: Readonly<Record<string, { health?: number; steps?: readonly Step[] }>>;
}

/** The oldest first. */
// biome-ignore format: one line an entry
const EARLIER: readonly Balance[] = [
  {
    until: 2,
    traits: {
      ember: [26, 105, 200], grove: [4, 10, 17], gloom: [7, 17, 32], clockwork: [3, 5, 10],
      warden: [16, 42, 95], brute: [15, 32, 60], stalker: [30, 65, 100], hunter: [20, 55, 110],
      mage: [25, 65, 120], mender: [45, 90, 190],
    },
    creatures: {
      frack: { health: 480 },
      zirp: { health: 560 },
      tick: { health: 560, steps: [at('twoAllies', shield(150), mana(10))] },
      schnabel: { health: 640, steps: [at('target', magic(180)), at('weakestAlly', heal(200))] },
      aurel: { health: 640, steps: [at('neighbours', shield(130)), at('weakestAlly', heal(220))] },
      lorelei: { health: 720, steps: [at('twoAllies', heal(260)), at('three', magic(150), stun(0.8))] },
      albrun: { health: 810, steps: [at('allies', heal(170), buff('damage', 12)), at('target', magic(300))] },
      unruh: { steps: [at('blast', magic(260), stun(1.4))] },
    },
  },
];

export function creatureUnder(rules: number, kind: CreatureId): Creature {
  const creature = CREATURES[kind];
  const earlier = findEarlier(rules, ({ creatures }) => creatures[kind]);
  if (!earlier) {
    return creature;
  }
  const { body, ability } = creature;
  const { health = body.health, steps = ability.steps } = earlier;
  return { ...creature, body: { ...body, health }, ability: { ...ability, steps } };
}

export function tiersUnder(rules: number, trait: TraitId): readonly Perk[] {
  const values = findEarlier(rules, ({ traits }) => traits[trait]);
  return values?.map(TRAITS[trait].perkOf) ?? TRAITS[trait].tiers;
}

function findEarlier<T>(rules: number, pick: (balance: Balance) => T | undefined): T | undefined {
  return EARLIER.filter(({ until }) => rules <= until)
    .map(pick)
    .find(Boolean);
}
