// A person's action changes only their own seat and the pool, so any number of people can act at
// once. What follows from it for the table is left to `settle`.
import { keyedRandom } from '@/lib/engine/keyed-random';
import { range } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { SEATS, SHOP_SLOTS } from '../content/figures';
import { MODES, type ModeId } from '../content/modes';
import { TRAIT_IDS } from '../content/traits';
import { act, type SeatAction } from './actions';
import { choosePrize } from './bots/choices';
import { contextOf, isFinished, phaseOf, pickerOf } from './context';
import type { RuleRefusal } from './moves';
import { fullPool } from './pool';
import { fillBoard } from './roster';
import { openRound, pickAugmentFor } from './rounds';
import {
  type Difficulty,
  type Game,
  type Person,
  type Rating,
  type RulesContext,
  type Seat,
  STYLES,
} from './state';

export type Action =
  | SeatAction
  | { readonly action: 'next' | 'unready' }
  | { readonly action: 'resign' }
  | { readonly action: 'autoplay'; readonly rounds: number };

export interface Setup {
  /** Must not be guessable in a real game. */
  readonly key: string;
  readonly mode: ModeId;
  /** The seats in which people sit. Bots take the others. */
  readonly people: readonly number[];
  readonly difficulty: Difficulty;
  /** By seat, where a bot is to play with another skill than `difficulty`. */
  readonly skills?: Readonly<Record<number, Difficulty>>;
  /** When the first countdown begins. Without it the game has no timer. */
  readonly startsAt?: number;
  /** By seat. They make it a ranked game. */
  readonly ratings?: readonly Rating[];
}

export function createGame(setup: Setup): Game {
  const { key, mode, people, difficulty, skills, startsAt, ratings = null } = setup;
  const random = keyedRandom(key, 'seats');
  const game: Game = {
    mode,
    key,
    draws: 0,
    round: 0,
    seats: range(SEATS).map((index) => ({
      ...newSeat(index, skills?.[index] ?? difficulty, random),
      person: people.includes(index) ? newPerson() : null,
      hp: MODES[mode].startingHp,
    })),
    pool: fullPool(),
    pairings: [],
    carousel: [],
    carouselQueue: [],
    clock: startsAt === undefined ? null : { startedAt: startsAt, watchMs: 0 },
    isCutShort: false,
    ratings,
  };
  openRound(contextOf(game));
  return game;
}

/** Carries out a person's action in place. After a refusal nothing has changed. */
export function perform(game: Game, seat: Seat, action: Action): RuleRefusal | undefined {
  const { person } = seat;
  if (!person) {
    throw new Error(`A bot sits in seat ${seat.index}.`);
  }
  if (isFinished(game)) {
    return 'game_finished';
  }
  if (seat.placement !== null) {
    // Repeating `next` leads to the end of any game.
    return action.action === 'next' ? undefined : 'knocked_out';
  }
  const random = keyedRandom(game.key, `seat ${seat.index} ${person.draws}`);
  const refusal = carryOut({ game, random }, seat, person, action);
  if (!refusal) {
    person.draws++;
    person.autoRounds = action.action === 'autoplay' ? action.rounds : 0;
  }
  return refusal;
}

function carryOut(context: RulesContext, seat: Seat, person: Person, action: Action) {
  switch (action.action) {
    case 'next':
      return goOn(context, seat, person);
    case 'unready':
      person.isReady = false;
      return undefined;
    case 'resign':
      person.hasResigned = context.game.ratings !== null;
      return person.hasResigned ? undefined : 'not_ranked';
    case 'autoplay':
      if (context.game.ratings) {
        return 'no_autoplay';
      }
      person.hasAutoplayed = true;
      return undefined;
    case 'pick_carousel':
      return claimPrize(context.game, seat, person, action.index);
    default:
      return act(context, seat, action);
  }
}

/** Where nobody waits, an open choice is all that it settles, and the round is left to be planned. */
function goOn(context: RulesContext, seat: Seat, person: Person): undefined {
  const { game } = context;
  person.isReady = game.clock !== null || phaseOf(game, seat) === 'planning';
  pickAugmentFor(context, seat);
  if (person.isReady) {
    fillBoard(seat);
  }
  if (pickerOf(game) === seat) {
    person.claim = choosePrize(context, seat);
  }
}

function claimPrize(game: Game, seat: Seat, person: Person, index: number) {
  if (!game.carousel[index] || !game.carouselQueue.includes(seat.index)) {
    return 'not_on_offer';
  }
  if (pickerOf(game) !== seat) {
    return 'not_your_turn';
  }
  person.claim = index;
  return undefined;
}

export function newPerson(): Person {
  return {
    isReady: false,
    claim: null,
    autoRounds: 0,
    hasAutoplayed: false,
    missedRounds: 0,
    hasResigned: false,
    draws: 0,
    lastFight: null,
    log: [],
  };
}

function newSeat(index: number, skill: Difficulty, random: Random): Omit<Seat, 'person' | 'hp'> {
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
    streak: 0,
    augmentOffer: [],
    recentRivals: [],
    placement: null,
    finalRound: null,
    finalBoard: [],
    hpByRound: [],
    storedBoard: null,
  };
}
