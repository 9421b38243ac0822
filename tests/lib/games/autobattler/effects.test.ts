import { describe, expect, test } from 'vitest';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { ITEMS } from '@/lib/games/autobattler/content/items';
import { CREATURES } from '@/lib/games/autobattler/content/monsters';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import { runSteps } from '@/lib/games/autobattler/rules/combat/effects';
import { distance } from '@/lib/games/autobattler/rules/combat/hexes';
import { at, eventsOf, FOREVER, makeDummy, membersOf, run, stage } from './staging';

// Each entry of each table is carried out on this field, where every aim means other fighters:
//
//   7 . . . . . .        0 acts; 1 to 3 are its allies, of whom 2 and 3 are the most injured.
//    . . . . . . .       4 is its target, 7 the farthest enemy, and 8 the weakest.
//   . . . . 6 . .
//    . . 5 4 . . 8
//   . . 1 0 . . .
//    . . . . . . .
//   . . . . . . .
//    2 . . . . . 3
const RECEIVERS = {
  self: [0],
  neighbours: [0, 1],
  allies: [0, 1, 2, 3],
  weakestAlly: [2],
  twoAllies: [2, 3],
  target: [4],
  attacker: [5],
  adjacent: [4, 5],
  line: [4, 6],
  blast: [4, 5, 6],
  nearby: [4, 5, 6],
  three: [4, 5, 6],
  farthest: [7],
  weakest: [8],
  enemies: [4, 5, 6, 7, 8],
};
const FULL_HEALTH = 10_000;
const HEALTH = [8000, 7000, 3000, 5000, 9000, 9000, 9000, 9000, 6000];

function field(kind, stars = 1) {
  const trolls = (...hexes) => hexes.map(([x, y]) => at('troll', x, y));
  const arena = stage(
    [at(kind, 3, 0, { stars }), ...trolls([2, 0], [0, 3], [6, 3])],
    trolls([3, 0], [4, 0], [2, 1], [6, 3], [0, 0]),
  );
  for (const fighter of arena.fighters) {
    makeDummy(fighter, FULL_HEALTH);
    Object.assign(fighter, {
      health: HEALTH[fighter.index],
      stunnedUntil: 0,
      mana: 20,
      manaLockedUntil: FOREVER,
    });
  }
  arena.fighters[0].target = arena.fighters[4];
  return arena;
}

function conditionOf({ health, shield, mana, stunnedUntil, stats, buffs, burn }) {
  const ends = buffs.map(({ until }) => until);
  return {
    health,
    shield,
    mana,
    stunnedUntil,
    stats: { ...stats },
    ends,
    burn: burn && [burn.amount, burn.secondsLeft],
  };
}

/** What an effect's text promises. */
const PROMISES = {
  magic: (was, { grown }) => ({ health: was.health - grown }),
  strike: (was, { amount, attack }) => ({
    health: was.health - Math.round((attack * amount) / 100),
  }),
  heal: (was, { grown }) => ({ health: was.health + grown }),
  mend: (was, { amount }) => ({ health: was.health + (FULL_HEALTH * amount) / 100 }),
  shield: (was, { grown }) => ({ shield: was.shield + grown }),
  mana: (was, { amount }) => ({ mana: was.mana + amount }),
  stun: (_, { seconds }) => ({ stunnedUntil: Math.round(seconds * 10) }),
  burn: (_, { grown, seconds }) => ({ burn: [grown, seconds] }),
  buff: (was, { stat, amount, seconds }) => ({
    stats: { ...was.stats, [stat]: was.stats[stat] + amount },
    ends: seconds ? [...was.ends, seconds * 10] : was.ends,
  }),
};

function expectStep(step, kind, stars, isAbility) {
  const arena = field(kind, stars);
  const [fighter] = arena.fighters;
  const expected = arena.fighters.map(conditionOf);
  runSteps(arena, { fighter, steps: [step], attacker: arena.fighters[5] }, isAbility);

  if (step.move) {
    const enemy = arena.fighters[RECEIVERS[step.aim][0]];
    const mover = step.move === 'leap' ? fighter : enemy;
    expect(distance(fighter.cell, enemy.cell)).toBe(1);
    expect(arena.events.map(({ who }) => who)).toEqual([mover.index]);
    expect(fighter.target.index).toBe(enemy.index);
    return;
  }
  const attack = Math.round(CREATURES[kind].body.attack * [1, 1.5, 2.25][stars - 1]);
  for (const index of RECEIVERS[step.aim]) {
    for (const effect of step.effects) {
      const grown = Math.round(effect.amount * (isAbility ? [1, 1.5, 2.4][stars - 1] : 1));
      Object.assign(
        expected[index],
        PROMISES[effect.kind](expected[index], { ...effect, grown, attack }),
      );
    }
  }
  expect(arena.fighters.map(conditionOf)).toEqual(expected);
}

test.each(Object.entries(CREATURES))('%s casts its ability at full mana', (kind, { ability }) => {
  const arena = field(kind);
  arena.fighters[0].mana = ability.mana;
  run(arena, 1);
  expect(eventsOf(arena, 'spell', 0).map(({ aim }) => aim)).toEqual(
    ability.steps.filter(({ effects }) => effects).map(({ aim }) => aim),
  );
  expect(arena.fighters[0].mana).toBeLessThan(ability.mana);

  for (const step of ability.steps) {
    for (const stars of [1, 2, 3]) {
      expectStep(step, kind, stars, true);
    }
  }
});

/** How often a moment came for fighter 0, by what a spectator saw. */
const MOMENTS = {
  start: () => 1,
  attack: (arena) => eventsOf(arena, 'attack', 0).length,
  struck: ({ events }) => events.filter(({ type, whom }) => type === 'attack' && whom === 0).length,
  cast: (arena) => eventsOf(arena, 'cast', 0).length,
  kill: ({ fighters }) => fighters.filter(({ side, health }) => side === 1 && health === 0).length,
  wounded: () => 1,
  second: (arena) => Math.floor(eventsOf(arena, 'death', 0)[0].tick / 10),
  death: () => 1,
};

/** The first of `units` has the perk, and no other. It kills a slime, and falls in a long fight. */
function expectPerk({ stats = {}, trigger }, units, augments = []) {
  const enemies = [at('slime', 3, 0), at('goblin', 3, 1)];
  const arena = stage(units, enemies, augments);
  const [fighter] = arena.fighters;
  const [plain] = stage([{ ...units[0], items: [] }], enemies).fighters;
  const gains = Object.entries(fighter.stats).map(([stat, value]) => [
    stat,
    value - plain.stats[stat],
  ]);
  expect(Object.fromEntries(gains.filter(([, gain]) => gain !== 0))).toEqual(stats);
  if (!trigger) {
    return;
  }

  for (const ally of arena.teams[0].slice(1)) {
    makeDummy(ally);
  }
  Object.assign(fighter, { health: 100_000, fullHealth: 100_000 });
  Object.assign(arena.fighters.at(-1), { health: 1e6, fullHealth: 1e6 });
  run(arena, 152);
  for (const health of [40_000, 1]) {
    Object.assign(fighter, { health, shield: 0, mana: 0, stats: { ...plain.stats }, buffs: [] });
    Object.assign(arena.fighters.at(-1), {
      target: fighter,
      swing: 1,
      busyUntil: 0,
      stunnedUntil: 0,
      mana: 0,
    });
    arena.fighters.at(-1).stats.range = 9;
    run(arena, 1);
  }

  const [step] = trigger.steps;
  const fired = step.move
    ? eventsOf(arena, 'leap', 0).filter(({ tick }) => tick === 0)
    : eventsOf(arena, 'spell', 0).filter(({ isAbility }) => !isAbility);
  expect(fired.length).toBeGreaterThan(0);
  expect(fired).toHaveLength(Math.floor(MOMENTS[trigger.moment](arena) / trigger.every));
  expectStep(step, units[0].kind, 2, false);
}

test.each(Object.entries(ITEMS))('the item %s', (id, { perk }) => {
  expectPerk(perk, [at('kniff', 3, 0, { items: [id] })]);
});

describe.each(Object.entries(TRAITS))('the trait %s', (id, { tiers, reach }) => {
  const team = (size) =>
    membersOf(id)
      .slice(0, size)
      .map((kind, index) => (index === 0 ? at(kind, 3, 0) : at(kind, index, 3)));

  test.each([
    [1, {}],
    [2, tiers[0]],
    [3, tiers[0]],
    [4, tiers[1]],
    [6, tiers[2]],
  ])('with %i units', (size, perk) => {
    expectPerk(perk, team(size));
  });

  test('counts copies once, and reaches whom it says', () => {
    const [first] = team(1);
    expectPerk({}, [first, { ...first, y: 3 }]);
    const others = team(2).map((unit, x) => ({ ...unit, x, y: 3 }));
    expectPerk(reach === 'team' ? tiers[0] : {}, [at('rat', 3, 0), ...others]);
  });
});

/** For each scope, a lineup whose first unit is inside it, and one whose first is not. */
const lone = [at('kniff', 3, 0)];
const pair = [...lone, at('rat', 2, 0)];
const SCOPES = {
  all: [lone],
  front: [lone, [at('kniff', 3, 1)]],
  back: [[at('kniff', 3, 3)], [at('kniff', 3, 2)]],
  alone: [lone, pair],
  together: [pair, lone],
  cheap: [[at('morro', 3, 0)], [at('nereo', 3, 0)]],
  bare: [lone, [at('kniff', 3, 0, { items: ['bow'] })]],
  equipped: [[at('kniff', 3, 0, { items: ['bow'] })], lone],
};

test.each(Object.entries(AUGMENTS).filter(([, { boon }]) => boon))(
  'the augment %s',
  (id, { boon: { scope, perk } }) => {
    const [inside, outside] = SCOPES[scope];
    const carried = ([{ items }]) => ITEMS[items[0]]?.perk.stats;
    expectPerk({ ...perk, stats: { ...perk.stats, ...carried(inside) } }, inside, [id]);
    if (outside) {
      expectPerk({ stats: carried(outside) }, outside, [id]);
    }
  },
);

test.each(Object.entries(AUGMENTS).filter(([, { crest }]) => crest))(
  'the augment %s',
  (id, { crest }) => {
    expectPerk(TRAITS[crest].tiers[0], [at(membersOf(crest)[0], 3, 0)], [id]);
  },
);
