import { range } from '@/lib/engine/math';
import { createRandom, type Random, resumeRandom } from '@/lib/engine/random';
import { SEATS, SHOP_SLOTS, STARTING_HP, XP_PER_ROUND } from '../content/figures';
import { TRAIT_IDS } from '../content/traits';
import { act, type SeatAction } from './actions';
import { fightRound } from './battles';
import { chooseAugment, choosePrize } from './bots/choices';
import { playTurn } from './bots/turn';
import { kindOf, LAST_ROUND, offersAugments } from './calendar';
import { isFinished, isPlayer, living, note, phaseOf, seatAt, withContext } from './context';
import { gainXp, incomeOf, ruleBonus } from './economy';
import type { RuleRefusal } from './moves';
import { offerAugments, openCarousel } from './offers';
import { drawPairings } from './pairing';
import { settlePlacements } from './placements';
import { fullPool, restock } from './pool';
import {
  type Difficulty,
  type Game,
  type RulesContext,
  type Seat,
  type Seed,
  STYLES,
} from './state';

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
  withContext(game, openRound);
  return game;
}

/** Carries out the player's action in place. After a refusal nothing has changed. */
export function perform(game: Game, action: Action): RuleRefusal | undefined {
  if (isFinished(game)) {
    return 'game_finished';
  }
  if (action.action === 'next') {
    return withContext(game, phaseOf(game) === 'planning' ? closeRound : chooseForPlayer);
  }
  return withContext(game, (context) => {
    const refusal = act(context, game.seats[0], action);
    if (!refusal && action.action === 'pick_carousel') {
      turnCarousel(context);
    }
    return refusal;
  });
}

/** Plays the player's seat as a hard bot would, for some rounds or to the end. */
export function autoplay(game: Game, rounds = LAST_ROUND): RuleRefusal | undefined {
  if (isFinished(game)) {
    return 'game_finished';
  }
  return withContext(game, (context) => {
    for (let played = 0; played < rounds && !isFinished(game); played++) {
      if (game.hasPlayer) {
        turnCarousel(context, true);
        playTurn(context, game.seats[0]);
      }
      closeRound(context);
    }
    return undefined;
  });
}

/** Settles the open offer as a hard bot would. */
function chooseForPlayer(context: RulesContext): undefined {
  const [player] = context.game.seats;
  if (player.augmentOffer.length > 0) {
    act(context, player, { action: 'pick_augment', index: chooseAugment(context, player) });
  }
  turnCarousel(context, true);
}

function closeRound(context: RulesContext): undefined {
  fightRound(context);
  context.game.pairings = [];
  settlePlacements(context);
  if (!isFinished(context.game)) {
    openRound(context);
  }
}

/** Bots plan as the round opens, so a scouted board is the one that will fight. */
function openRound(context: RulesContext): void {
  const { game, random } = context;
  game.round++;
  const kind = kindOf(game.round);
  const seats = random.shuffled(living(game));
  for (const seat of seats) {
    supply(context, seat);
  }
  if (kind === 'carousel') {
    openCarousel(context);
    turnCarousel(context);
  }
  for (const seat of seats.filter((each) => !isPlayer(game, each))) {
    playTurn(context, seat);
  }
  game.pairings = kind === 'duel' ? drawPairings(context) : [];
}

function supply(context: RulesContext, seat: Seat): void {
  const { game } = context;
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
    restock(context, seat);
  }
  seat.isShopLocked = false;
  if (offersAugments(game.round)) {
    offerAugments(context, seat);
  }
}

/** Lets the bots take their prizes, until it is the player's turn. */
function turnCarousel(context: RulesContext, picksForPlayer = false): void {
  const { game } = context;
  for (const seat of game.carouselQueue.map((index) => seatAt(game, index))) {
    if (isPlayer(game, seat) && !picksForPlayer) {
      return;
    }
    act(context, seat, { action: 'pick_carousel', index: choosePrize(context, seat) });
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
