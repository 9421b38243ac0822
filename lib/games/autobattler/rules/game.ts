import { range } from '@/lib/engine/math';
import { createRandom, type Random, resumeRandom } from '@/lib/engine/random';
import { SEATS, SHOP_SLOTS, STARTING_HP, XP_PER_ROUND } from '../content/figures';
import { TRAIT_IDS } from '../content/traits';
import { act, type SeatAction } from './actions';
import { fightRound } from './battles';
import { chooseAugment, choosePrize } from './bots/choices';
import { playTurn } from './bots/turn';
import { kindOf, LAST_ROUND, offersAugments } from './calendar';
import { gainXp, incomeOf, ruleBonus } from './economy';
import type { RuleRefusal } from './moves';
import { offerAugments, openCarousel } from './offers';
import { drawPairings } from './pairing';
import { settlePlacements } from './placements';
import { fullPool, restock } from './pool';
import { type Difficulty, type Game, type Seat, type Seed, STYLES, type Table } from './state';
import { atTable, isFinished, isPlayer, living, note, phaseOf, seatAt } from './table';

export type Action = SeatAction | { readonly action: 'next' };

export interface Setup {
  readonly seed: Seed;
  /** Of seats 1 to 7. */
  readonly difficulty: Difficulty;
  /** Puts a bot of this skill into seat 0, in place of the player. */
  readonly firstBot?: Difficulty;
}

/** For measurements. A real game needs a seed that cannot be found by trying them all. */
export function numberedSeed(number: number): Seed {
  return {
    table: createRandom(number, 'table').state(),
    fights: createRandom(number, 'fights').state(),
  };
}

export function createGame({ seed, difficulty, firstBot }: Setup): Game {
  const random = resumeRandom(seed.table);
  const first = newSeat(0, firstBot ?? 'hard', random);
  const others = range(SEATS - 1).map((index) => newSeat(index + 1, difficulty, random));
  const game: Game = {
    hasPlayer: !firstBot,
    seed,
    streams: { ...seed, table: random.state() },
    round: 0,
    seats: [first, ...others],
    pool: fullPool(),
    pairings: [],
    carousel: [],
    carouselQueue: [],
    lastFight: null,
    log: [],
  };
  atTable(game, openRound);
  return game;
}

/** Carries out the player's action in place. After a refusal nothing has changed. */
export function perform(game: Game, action: Action): RuleRefusal | undefined {
  if (isFinished(game)) {
    return 'game_finished';
  }
  if (action.action === 'next') {
    return atTable(game, phaseOf(game) === 'planning' ? closeRound : chooseForPlayer);
  }
  return atTable(game, (table) => {
    const refusal = act(table, game.seats[0], action);
    if (!refusal && action.action === 'pick_carousel') {
      turnCarousel(table);
    }
    return refusal;
  });
}

/** Plays the player's seat as a hard bot would, for some rounds or to the end. */
export function autoplay(game: Game, rounds = LAST_ROUND): RuleRefusal | undefined {
  if (isFinished(game)) {
    return 'game_finished';
  }
  return atTable(game, (table) => {
    for (let played = 0; played < rounds && !isFinished(game); played++) {
      if (game.hasPlayer) {
        turnCarousel(table, true);
        playTurn(table, game.seats[0]);
      }
      closeRound(table);
    }
    return undefined;
  });
}

/** Settles the open offer as a hard bot would. */
function chooseForPlayer(table: Table): undefined {
  const [player] = table.game.seats;
  if (player.augmentOffer.length > 0) {
    act(table, player, { action: 'pick_augment', index: chooseAugment(table, player) });
  }
  turnCarousel(table, true);
}

function closeRound(table: Table): undefined {
  fightRound(table);
  table.game.pairings = [];
  settlePlacements(table);
  if (!isFinished(table.game)) {
    openRound(table);
  }
}

/** Bots plan as the round opens, so a scouted board is the one that will fight. */
function openRound(table: Table): void {
  const { game, random } = table;
  game.round++;
  const kind = kindOf(game.round);
  const seats = random.shuffled(living(game));
  for (const seat of seats) {
    supply(table, seat);
  }
  if (kind === 'carousel') {
    openCarousel(table);
    turnCarousel(table);
  }
  for (const seat of seats.filter((each) => !isPlayer(game, each))) {
    playTurn(table, seat);
  }
  game.pairings = kind === 'duel' ? drawPairings(table) : [];
}

function supply(table: Table, seat: Seat): void {
  const { game } = table;
  const { level } = seat;
  const income = incomeOf(seat, seat.streak, game.round).total;
  seat.gold += income;
  note(game, seat, { type: 'income', amount: income });
  if (game.round > 1) {
    gainXp(seat, XP_PER_ROUND + ruleBonus(seat, 'xpPerRound'));
  }
  if (seat.level > level) {
    note(game, seat, { type: 'level', amount: seat.level });
  }
  if (!seat.isShopLocked) {
    restock(table, seat);
  }
  seat.isShopLocked = false;
  if (offersAugments(game.round)) {
    offerAugments(table, seat);
  }
}

/** Lets the bots take their prizes, until it is the player's turn. */
function turnCarousel(table: Table, picksForPlayer = false): void {
  const { game } = table;
  for (const seat of game.carouselQueue.map((index) => seatAt(game, index))) {
    if (isPlayer(game, seat) && !picksForPlayer) {
      return;
    }
    act(table, seat, { action: 'pick_carousel', index: choosePrize(table, seat) });
  }
}

function newSeat(index: number, skill: Difficulty, random: Random): Seat {
  return {
    gold: 0,
    level: 1,
    xp: 0,
    units: [],
    nextUnitId: 1,
    items: [],
    augments: [],
    shop: range(SHOP_SLOTS).map(() => null),
    isShopLocked: false,
    index,
    skill,
    style: random.pick(STYLES),
    favourite: random.pick(TRAIT_IDS),
    hp: STARTING_HP,
    streak: 0,
    augmentOffer: [],
    recentRivals: [],
    placement: null,
    finalBoard: [],
  };
}
