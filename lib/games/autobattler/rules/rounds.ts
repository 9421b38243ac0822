// The steps that change the whole table.
import { XP_PER_ROUND } from '../content/figures';
import { MODES, ROUNDS_EXCUSED } from '../content/modes';
import { act } from './actions';
import { fightRound } from './battles';
import { chooseAugment, choosePrize } from './bots/choices';
import { counterPosition } from './bots/planning';
import { playTurn } from './bots/turn';
import { kindOf, offersAugments } from './calendar';
import { contextOf, isFinished, living, livingPeople, note, pickerOf } from './context';
import { gainXp, incomeOf, ruleBonus } from './economy';
import { closeCarousel, offerAugments, openCarousel } from './offers';
import { drawPairings, mendPairings } from './pairing';
import { noteLife, placeLast, settlePlacements } from './placements';
import { restock } from './pool';
import type { Game, RulesContext, Seat } from './state';

/** Bots plan as the round opens, so a bot's scouted board is the one that will fight. */
export function openRound(context: RulesContext): void {
  const { game, random } = context;
  game.round++;
  const kind = kindOf(game.round);
  const seats = random.shuffled(living(game));
  for (const seat of seats) {
    supply(context, seat);
  }
  if (kind === 'carousel') {
    openCarousel(context);
    letBotsPick(context);
  }
  for (const seat of seats.filter(({ person }) => !person)) {
    playTurn(context, seat);
  }
  game.pairings = kind === 'duel' ? drawPairings(context) : [];
  // Once the people are out, all remaining rounds are played in one request.
  const isPlayedOut = livingPeople(game).length === 0 && game.seats.some(({ person }) => person);
  for (const seat of isPlayedOut ? [] : seats.filter(({ person }) => !person)) {
    counterPosition(context, seat);
  }
}

/**
 * Fights the round and opens the next. A bot plans for the `absent` only now, so that whoever comes
 * back in time finds their gold and shop untouched.
 */
export function closeRound(game: Game, absent: readonly Seat[] = []): void {
  const context = contextOf(game);
  for (const seat of living(game)) {
    finishPlanning(context, seat, absent.includes(seat));
  }
  fightRound(context);
  game.pairings = [];
  for (const seat of living(game)) {
    noteLife(seat, game.round);
  }
  settlePlacements(context);
  if (!isFinished(game)) {
    openRound(context);
  }
}

/** Gives the person whose turn it is their prize, or picks one for them, and moves on to the next. */
export function turnCarousel(game: Game, seat: Seat): void {
  const context = contextOf(game);
  const index = seat.person?.claim ?? choosePrize(context, seat);
  act(context, seat, { action: 'pick_carousel', index });
  if (seat.person) {
    seat.person.claim = null;
  }
  letBotsPick(context);
}

/** Ends the game as it stands: the living are placed by their life. */
export function cutShort(game: Game): void {
  closeCarousel(game);
  game.pairings = [];
  game.isCutShort = true;
  placeLast(contextOf(game), living(game));
}

/** Gives those who have resigned the worst open places. The others' round goes on. */
export function placeResigned(game: Game): void {
  const resigned = living(game).filter(({ person }) => person?.hasResigned);
  if (resigned.length === 0) {
    return;
  }
  const context = contextOf(game);
  for (const seat of resigned) {
    seat.hp = 0;
  }
  placeLast(context, resigned);
  if (living(game).length === 1) {
    placeLast(context, living(game));
  }
  game.pairings = game.pairings.length > 0 ? mendPairings(context) : [];
  game.carouselQueue = game.carouselQueue.filter((index) => game.seats[index]?.placement === null);
  if (game.carouselQueue.length === 0) {
    closeCarousel(game);
  }
  letBotsPick(context);
}

export function pickAugmentFor(context: RulesContext, seat: Seat): void {
  if (seat.augmentOffer.length > 0) {
    act(context, seat, { action: 'pick_augment', index: chooseAugment(context, seat) });
  }
}

function finishPlanning(context: RulesContext, seat: Seat, isAbsent: boolean): void {
  const { person } = seat;
  if (!person) {
    return;
  }
  if (person.autoRounds > 0) {
    person.autoRounds--;
    playTurn(context, seat);
  } else if (isAbsent && !person.isReady) {
    person.missedRounds++;
    if (context.game.ratings) {
      person.hasResigned = person.missedRounds > ROUNDS_EXCUSED;
    } else {
      playTurn(context, seat);
    }
  }
  pickAugmentFor(context, seat);
  person.isReady = false;
}

function supply(context: RulesContext, seat: Seat): void {
  const { game } = context;
  const { level } = seat;
  const income = incomeOf(seat, seat.streak, game.round).total;
  seat.gold += income;
  note(game, seat, { type: 'income', amount: income });
  if (game.round > 1) {
    gainXp(seat, XP_PER_ROUND + MODES[game.mode].bonusXp + ruleBonus(seat, 'xpPerRound'));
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

function letBotsPick(context: RulesContext): void {
  const { game } = context;
  for (let seat = pickerOf(game); seat && !seat.person; seat = pickerOf(game)) {
    act(context, seat, { action: 'pick_carousel', index: choosePrize(context, seat) });
  }
}
