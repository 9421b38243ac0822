import { describe, expect, test } from 'vitest';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { UNIT_IDS, UNITS } from '@/lib/games/autobattler/content/units';
import { kindOf, LAST_ROUND, labelOf } from '@/lib/games/autobattler/rules/calendar';
import { contextOf, phaseOf } from '@/lib/games/autobattler/rules/context';
import { boardLimit, incomeOf, sellValue } from '@/lib/games/autobattler/rules/economy';
import { settlePlacements } from '@/lib/games/autobattler/rules/placements';
import { restock } from '@/lib/games/autobattler/rules/pool';
import { autoplay, newGame, own, play, playerOf } from './staging';

function opening(changes = {}) {
  const game = newGame();
  return { game, player: Object.assign(game.seats[0], changes) };
}

function gameAt(label, number = 1) {
  const game = newGame(number);
  while (labelOf(game.round) !== label) {
    autoplay(game, 1);
  }
  return game;
}

describe('units and items', () => {
  test('a merging purchase works with a full bench, and any other does not', () => {
    const { game, player } = opening({ shop: ['pip', 'kniff', null, null, null] });
    for (const kind of ['kniff', 'kniff', ...UNIT_IDS.slice(20, 27)]) {
      own(game, kind);
    }
    expect(play(game, { action: 'buy', slot: 0 })).toBe('bench_full');
    expect(play(game, { action: 'buy', slot: 1 })).toBeUndefined();
    expect(player.units).toHaveLength(8);
    expect(player.units[0]).toMatchObject({ kind: 'kniff', stars: 2 });
  });

  test('the ninth copy makes three stars on the board, and spare items come back', () => {
    const { game, player } = opening({ shop: ['pip', null, null, null, null] });
    own(game, 'pip', { stars: 2, items: ['bow', 'claws'] });
    own(game, 'pip', { stars: 2, items: ['sword', 'banner'], spot: 5 });
    own(game, 'pip', { items: ['belt'] });
    own(game, 'pip');
    play(game, { action: 'buy', slot: 0 });
    expect(player.units).toMatchObject([
      { stars: 3, spot: 5, items: ['ripper', 'banner', 'claws'] },
    ]);
    expect(player.items).toEqual(['belt']);
  });

  test('a full board takes a unit only in a swap', () => {
    const { game } = opening();
    const [fielded, benched] = [own(game, 'pip', { spot: 0 }), own(game, 'kniff')];
    expect(play(game, { action: 'move', unit_id: benched.id, to: { x: 1, y: 0 } })).toBe(
      'board_full',
    );
    play(game, { action: 'move', unit_id: benched.id, to: { x: 0, y: 0 } });
    expect([fielded.spot, benched.spot]).toEqual([28, 0]);
  });

  test('full hands take only a component that combines', () => {
    const { game } = opening({ items: ['claws', 'wand'] });
    const unit = own(game, 'pip', { items: ['banner', 'wand', 'claws'] });
    expect(play(game, { action: 'equip', unit_id: unit.id, item: 0 })).toBe('hands_full');
    play(game, { action: 'equip', unit_id: unit.id, item: 1 });
    expect(unit.items).toEqual(['banner', 'archstaff', 'claws']);
  });

  test.each([
    ['pip', 1, 1],
    ['pip', 3, 9],
    ['linde', 1, 3],
    ['linde', 2, 8],
  ])('%s with %i stars sells for %i', (kind, stars, gold) => {
    expect(sellValue({ kind, stars })).toBe(gold);
  });
});

describe('gold and the shop', () => {
  test.each([
    [0, 0, 1, 2],
    [9, 1, 4, 4],
    [29, -2, 9, 8],
    [80, 5, 9, 12],
    [50, -11, 30, 13],
  ])('%i gold and a streak of %i bring, in round %i, %i', (gold, streak, round, total) => {
    expect(incomeOf({ gold, augments: [] }, streak, round).total).toBe(total);
  });

  test('XP carries over, up to level 10', () => {
    const { game, player } = opening({ gold: 12, level: 3, xp: 5 });
    play(game, { action: 'buy_xp' });
    expect(player).toMatchObject({ gold: 8, level: 4, xp: 3 });
    player.level = 10;
    expect(play(game, { action: 'buy_xp' })).toBe('highest_level');
  });

  test('a lock keeps the shop for one round', () => {
    const { game, player } = opening();
    const shop = [...player.shop];
    play(game, { action: 'lock' });
    play(game, { action: 'next' });
    expect(player).toMatchObject({ shop, isShopLocked: false });
    play(game, { action: 'next' });
    expect(player.shop).not.toEqual(shop);
  });

  test('shops follow the odds, and hold only what the pool has', () => {
    const { game, player } = opening({ level: 8 });
    game.pool.linde = 0;
    const seen = Array.from({ length: 2000 }, () => {
      restock(contextOf(game), player);
      return player.shop;
    }).flat();
    const percent = (cost) => seen.filter((kind) => UNITS[kind].cost === cost).length / 100;
    for (const [index, odds] of [15, 20, 32, 30, 3].entries()) {
      expect(Math.abs(percent(index + 1) - odds)).toBeLessThan(1.5);
    }
    expect(seen).not.toContain('linde');
  });
});

describe('rounds', () => {
  test('the calendar', () => {
    expect(
      [1, 3, 4, 7, 10, 11, LAST_ROUND].map((round) => `${labelOf(round)} ${kindOf(round)}`),
    ).toEqual([
      '1-1 monsters',
      '1-3 monsters',
      '2-1 duel',
      '2-4 carousel',
      '2-7 monsters',
      '3-1 duel',
      '7-6 duel',
    ]);
  });

  test('a benched unit is fielded for the fight, and monsters leave loot', () => {
    const { game, player } = opening();
    own(game, 'kniff');
    play(game, { action: 'next' });
    expect(playerOf(game).person.lastFight).toMatchObject({
      outcome: 'won',
      loot: { gold: 1, items: player.items },
    });
    expect(player).toMatchObject({ hp: 100, gold: 5, level: 2, items: [expect.any(String)] });
  });

  test.each(['2-1', '3-2', '4-2'])('round %s waits for an augment', (label) => {
    const game = gameAt(label);
    expect(new Set(game.seats[0].augmentOffer).size).toBe(3);
    expect(phaseOf(game, playerOf(game))).toBe('augment');
    expect(play(game, { action: 'pick_augment', index: 3 })).toBe('not_on_offer');
    play(game, { action: 'pick_augment', index: 2 });
    expect(phaseOf(game, playerOf(game))).toBe('planning');
  });

  test('next picks an offered augment for the player, and leaves the round to be planned', () => {
    const game = gameAt('2-1');
    const [player] = game.seats;
    const offer = [...player.augmentOffer];
    expect(play(game, { action: 'next' })).toBeUndefined();
    expect([labelOf(game.round), phaseOf(game, playerOf(game))]).toEqual(['2-1', 'planning']);
    expect(player.augments).toEqual([expect.toBeOneOf(offer)]);
  });

  test('next takes a prize for the player, and lets the others take theirs', () => {
    const game = gameAt('2-4');
    const { items } = game.seats[0];
    const [before, offer] = [[...items], game.carousel.map(({ item }) => item)];
    expect(play(game, { action: 'next' })).toBeUndefined();
    expect([labelOf(game.round), phaseOf(game, playerOf(game)), game.carousel]).toEqual([
      '2-4',
      'planning',
      [],
    ]);
    expect(items).toEqual([...before, expect.toBeOneOf(offer)]);
  });

  test.each([1, 2, 3])('next alone finishes game %i', (number) => {
    const game = newGame(number);
    for (
      let step = 0;
      step < 2 * LAST_ROUND && phaseOf(game, playerOf(game)) !== 'finished';
      step++
    ) {
      expect(play(game, { action: 'next' })).toBeUndefined();
    }
    expect(phaseOf(game, playerOf(game))).toBe('finished');
  });

  test.each([
    [1, 9],
    [200, 2],
  ])('with %i life, the player has %i prizes to choose from', (hp, prizes) => {
    const game = gameAt('2-3');
    own(game, 'vulkara', {
      stars: 3,
      spot: game.seats[0].units.find(({ spot }) => spot < 28).spot + 7,
    });
    game.seats[0].hp = hp;
    play(game, { action: 'next' });
    expect(game.carousel).toHaveLength(prizes);
    const [{ item }] = game.carousel;
    play(game, { action: 'pick_carousel', index: 0 });
    expect([phaseOf(game, playerOf(game)), game.carousel, game.seats[0].items.at(-1)]).toEqual([
      'planning',
      [],
      item,
    ]);
  });

  test('a loss costs the stage’s damage and 1 for each survivor', () => {
    const game = gameAt('3-1');
    const player = Object.assign(game.seats[0], { units: [], hp: 50, streak: 3 });
    play(game, { action: 'next' });
    expect(player).toMatchObject({
      hp: 50 - 6 - playerOf(game).person.lastFight.lineups[1].units.length,
      streak: -1,
    });
  });

  test('a ghost costs its owner nothing', () => {
    const game = gameAt('3-1');
    const owner = Object.assign(game.seats[1], { units: [], hp: 50, streak: 0 });
    game.pairings = [{ home: 0, away: 1, isGhost: true }];
    play(game, { action: 'next' });
    expect(playerOf(game).person.lastFight).toMatchObject({
      outcome: 'won',
      ghost: true,
      damage: 0,
    });
    expect(owner).toMatchObject({ hp: 50, streak: 0 });
  });

  test('after the last round, the living are placed by their life', () => {
    const game = newGame();
    game.round = LAST_ROUND;
    for (const seat of game.seats) {
      seat.hp = 10 + seat.index;
    }
    settlePlacements(contextOf(game));
    expect(game.seats.map(({ placement }) => placement)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
    expect(play(game, { action: 'lock' })).toBe('game_finished');
  });
});

describe('augments outside the fight', () => {
  function withAugment(id) {
    const game = gameAt('2-1');
    const player = Object.assign(game.seats[0], {
      level: 8,
      xp: 0,
      gold: 100,
      units: [],
      augmentOffer: id ? [id] : [],
    });
    const before = structuredClone(player);
    play(game, { action: 'pick_augment', index: 0 });
    return { game, player, before };
  }

  test.each(Object.entries(AUGMENTS))('%s gives what it says, and no more', (id, { gift = {} }) => {
    const { player, before } = withAugment(id);
    expect([
      player.gold - 100,
      player.xp,
      player.hp - before.hp,
      player.items.length - before.items.length,
    ]).toEqual([gift.gold ?? 0, gift.xp ?? 0, gift.hp ?? 0, gift.components ?? 0]);
    expect(player.units.map(({ kind }) => UNITS[kind].cost)).toEqual(
      Array(gift.units?.count ?? 0).fill(gift.units?.cost),
    );
  });

  const figureAfter =
    (action, figure, setUp = () => {}) =>
    ({ game, player }) => {
      player.gold = 100;
      setUp(game);
      play(game, { action });
      return player[figure];
    };
  const makeUnbeatable = (game) => own(game, 'vulkara', { stars: 3 });
  const MEASURES = {
    income: figureAfter('next', 'gold'),
    interestCap: figureAfter('next', 'gold'),
    lossGold: figureAfter('next', 'gold'),
    winGold: figureAfter('next', 'gold', makeUnbeatable),
    xpPerRound: figureAfter('next', 'xp'),
    rerollDiscount: figureAfter('reroll', 'gold'),
    xpDiscount: figureAfter('buy_xp', 'gold'),
    boardSlots: ({ player }) => boardLimit(player),
  };

  test.each(Object.entries(AUGMENTS).filter(([, { rules }]) => rules))(
    '%s changes its rule',
    (id, { rules }) => {
      for (const [rule, amount] of Object.entries(rules)) {
        expect(MEASURES[rule](withAugment(id)) - MEASURES[rule](withAugment(null))).toBe(amount);
      }
    },
  );
});
