import { clamp, min } from '@/lib/engine/math';
import { MAX_LEVEL } from '../../content/figures';
import { UNITS, type UnitId } from '../../content/units';
import { act } from '../actions';
import { boardLimit, copiesIn, rerollCost, xpCost } from '../economy';
import { freeBenchSpot, starsWithOneMore } from '../roster';
import { isOnBoard } from '../spots';
import type { OwnedUnit, RulesContext, Seat } from '../state';
import { countTraits, type TraitCounts } from '../synergies';
import { bestIndex, chooseTeam, fitOf, strengthOf } from './judgement';
import { planOf, SKILLS } from './temperaments';

const FIRST_PLANNED_LEVEL = 4;
/** Savings are built up from this round on, by so much gold a round. */
const FIRST_SAVING_ROUND = 4;
const SAVINGS_PER_ROUND = 6;
/** With less health, it spends everything; with less than twice as much, half its savings. */
const DESPERATE_HP = 25;
/** Gold left for units when it levels on schedule. */
const POCKET_MONEY = 4;

/** How much a bot wants a copy: not, if gold is to spare, or even out of its savings. */
const DESIRE = { none: 0, spare: 1, urgent: 2 };

interface Outlook {
  readonly team: readonly OwnedUnit[];
  readonly counts: TraitCounts;
  /** The strength that a newcomer has to beat. */
  readonly bar: number;
}

/** Levels, buys, rerolls and sells. */
export function goShopping(context: RulesContext, seat: Seat): void {
  const savings = savingsOf(seat, context.game.round);
  const plan = planOf(seat);
  buyLevels(context, seat, savings);

  let outlook = browse(context, seat, outlookOf(seat), savings);
  const isRolling = seat.level >= plan.rollLevel || seat.hp < 2 * DESPERATE_HP;
  for (let rolls = isRolling ? SKILLS[seat.skill].maxRerolls : 0; rolls > 0; rolls--) {
    if (seat.gold < savings + rerollCost(seat) + POCKET_MONEY) {
      break;
    }
    act(context, seat, { action: 'reroll' });
    outlook = browse(context, seat, outlook, savings);
  }

  for (const unit of spares(seat, outlook).filter(
    (spare) => keepingWorth(seat, outlook, spare) === 0,
  )) {
    act(context, seat, { action: 'sell', unit_id: unit.id });
  }
}

function savingsOf(seat: Seat, round: number): number {
  const planned = planOf(seat).savings * SKILLS[seat.skill].thrift;
  const savings = clamp((round - FIRST_SAVING_ROUND) * SAVINGS_PER_ROUND, 0, planned);
  if (seat.hp < DESPERATE_HP) {
    return 0;
  }
  return seat.hp < 2 * DESPERATE_HP ? savings / 2 : savings;
}

function buyLevels(context: RulesContext, seat: Seat, savings: number): void {
  const { levelRounds, rollLevel } = planOf(seat);
  const round = context.game.round - SKILLS[seat.skill].levelDelay;
  const due = FIRST_PLANNED_LEVEL - 1 + levelRounds.filter((by) => by <= round).length;

  while (round >= FIRST_SAVING_ROUND && seat.level < MAX_LEVEL) {
    const isBehind = seat.level < due;
    const isRich = seat.gold > savings + (seat.level < rollLevel ? 2 : 8) * POCKET_MONEY;
    const reserve = isBehind ? savings / 3 + POCKET_MONEY : savings;
    if (!(isBehind || isRich) || seat.gold - xpCost(seat) < reserve) {
      return;
    }
    act(context, seat, { action: 'buy_xp' });
  }
}

function outlookOf(seat: Seat): Outlook {
  const team = chooseTeam(seat);
  const counts = countTraits(team, seat.augments);
  const bar =
    team.length < boardLimit(seat)
      ? 0
      : min(...team.map(({ kind, stars }) => strengthOf(kind, stars)));
  return { team, counts, bar };
}

/** Buys what it wants from the shop as it is, and returns the outlook after that. */
function browse(context: RulesContext, seat: Seat, before: Outlook, savings: number): Outlook {
  let outlook = before;
  const { carelessness } = SKILLS[seat.skill];
  seat.shop.forEach((kind, slot) => {
    if (!kind) {
      return;
    }
    const desire = desireFor(seat, outlook, kind);
    const budget = desire === DESIRE.urgent ? seat.gold : seat.gold - savings;
    const isOverlooked = () => outlook.bar > 0 && context.random.chance(carelessness);
    if (desire === DESIRE.none || UNITS[kind].cost > budget || isOverlooked()) {
      return;
    }
    if (starsWithOneMore(seat, kind) === 1 && freeBenchSpot(seat) === undefined) {
      makeRoom(context, seat, outlook);
    }
    act(context, seat, { action: 'buy', slot });
    outlook = outlookOf(seat);
  });
  return outlook;
}

function desireFor(seat: Seat, outlook: Outlook, kind: UnitId): number {
  const copies = copiesOwned(seat, kind);
  if (outlook.bar === 0) {
    return DESIRE.urgent;
  }
  if (copies >= copiesWanted(seat, kind)) {
    return DESIRE.none;
  }
  if (outlook.team.some((member) => member.kind === kind)) {
    return DESIRE.urgent;
  }
  const fit = fitOf(seat, kind, outlook.counts);
  if (strengthOf(kind, starsWithOneMore(seat, kind)) + fit > outlook.bar + 2) {
    return DESIRE.urgent;
  }
  return isPromising(outlook, kind, fit) && (copies > 0 || fit > 1) ? DESIRE.spare : DESIRE.none;
}

/** Whether it would earn a place at two stars. */
function isPromising({ bar }: Outlook, kind: UnitId, fit: number): boolean {
  return strengthOf(kind, 2) + fit > bar + 1;
}

function copiesOwned({ units }: Seat, kind: UnitId): number {
  return units.reduce((total, unit) => total + (unit.kind === kind ? copiesIn(unit.stars) : 0), 0);
}

function copiesWanted(seat: Seat, kind: UnitId): number {
  return copiesIn(UNITS[kind].cost <= planOf(seat).threeStarCost ? 3 : 2);
}

function spares(seat: Seat, { team }: Outlook): OwnedUnit[] {
  return seat.units.filter((unit) => !team.includes(unit));
}

/** 0 for a unit that is better sold. */
function keepingWorth(seat: Seat, outlook: Outlook, { kind, stars, items }: OwnedUnit): number {
  const copies = copiesOwned(seat, kind);
  const fit = fitOf(seat, kind, outlook.counts);
  if (items.length > 0) {
    return 0;
  }
  if (outlook.team.some((member) => member.kind === kind)) {
    return copies < copiesWanted(seat, kind) ? 10 + copies * stars : 0;
  }
  return isPromising(outlook, kind, fit) ? copies + fit + UNITS[kind].cost / 2 : 0;
}

function makeRoom(context: RulesContext, seat: Seat, outlook: Outlook): void {
  const benched = spares(seat, outlook).filter((unit) => !isOnBoard(unit));
  const least = benched[bestIndex(benched, (unit) => -keepingWorth(seat, outlook, unit))];
  if (least) {
    act(context, seat, { action: 'sell', unit_id: least.id });
  }
}
