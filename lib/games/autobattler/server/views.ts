import type { Language } from '@/lib/platform/language';
import { AUGMENT_IDS, AUGMENTS, type AugmentId } from '../content/augments';
import { RIVALS } from '../content/figures';
import { ITEM_IDS, ITEMS } from '../content/items';
import { TIER_SIZES, TRAIT_IDS, TRAITS } from '../content/traits';
import { UNIT_IDS, UNITS, type UnitId } from '../content/units';
import type { GameData, State } from '../contract';
import { kindOf, labelOf } from '../rules/calendar';
import { isFinished, phaseOf, seatAt } from '../rules/context';
import {
  describeAbility,
  describeAugment,
  describeLogEvent,
  describePerk,
  describeReach,
} from '../rules/describe';
import {
  boardLimit,
  incomeOf,
  rerollCost,
  sellValue,
  shopOdds,
  xpCost,
  xpNeeded,
} from '../rules/economy';
import { rivalOf } from '../rules/pairing';
import { fightingLineupOf, starsWithOneMore, unitAt } from '../rules/roster';
import { BENCH_SPOTS, hexOf, isOnBoard } from '../rules/spots';
import type { Game, OwnedUnit, Seat } from '../rules/state';
import { synergiesOf } from '../rules/synergies';
import { type Attendance, awayAt, countdownOf, dueAt, isReady } from '../rules/timing';
import { pointsOf, ratingAfter } from './ratings';
import { summaryOf } from './results';
import {
  attendanceOf,
  isShared,
  type Occupant,
  occupantAt,
  type Saved,
  type SavedTable,
  tableVersionOf,
} from './saved';

/** All that the player may know. The key, the pool, and the others' shops and benches stay behind. */
export function stateOf(saved: Saved, own: Occupant, language: Language, now: number): State {
  const { id, difficulty, game } = saved;
  const player = seatAt(game, own.seat);
  const phase = phaseOf(game, player);
  const summary = summaryOf(game, player);
  const round = phase === 'finished' ? summary.round : game.round;
  const attendance = attendanceOf(saved, now);
  const naming = { seat: own.seat, nameOf: (seat: number) => nameOf(saved, seat) };
  return {
    game_id: id,
    version: own.version,
    seat: own.seat,
    difficulty,
    mode: game.mode,
    deadline: countdownOf(game, attendance)?.deadline ?? null,
    ready: player.placement === null && isReady(player),
    table: isShared(saved) ? tableView(saved, player, attendance) : null,
    round,
    stage: labelOf(round),
    round_kind: kindOf(round),
    phase,
    hp: player.hp,
    streak: player.streak,
    income: incomeOf(player, player.streak, round + 1),
    ...holdingView(player, language),
    augment_offer:
      phase === 'augment'
        ? player.augmentOffer.map((augment) => augmentView(augment, language))
        : null,
    carousel_offer:
      phase === 'carousel'
        ? game.carousel.map(({ kind, item }) => ({ ...offerView(kind, language), item }))
        : null,
    carousel_queue: game.carouselQueue,
    opponents: game.seats
      .filter((seat) => seat !== player)
      .map((seat) => opponentView(saved, seat, attendance)),
    next_opponent: rivalOf(game.pairings, player.index) ?? null,
    last_fight: player.person?.lastFight ?? null,
    log: (player.person?.log ?? []).map((entry) => ({
      stage: labelOf(entry.round),
      type: entry.type,
      text: describeLogEvent(entry, language, naming),
    })),
    placement: player.placement,
    autoplayed: summary.autoplayed,
    cut_short: summary.cut_short,
    final_board: player.finalBoard,
    ranked: rankedView(game, player),
    results: player.placement === null ? null : game.seats.map(resultView),
  };
}

function rankedView(game: Game, player: Seat): State['ranked'] {
  const before = game.ratings?.[player.index];
  const after = ratingAfter(game, player);
  return before
    ? {
        rating: pointsOf(before),
        new_rating: after ? pointsOf(after) : null,
        resigned: player.person?.hasResigned ?? false,
      }
    : null;
}

function resultView(seat: Seat) {
  const { index, placement, finalBoard, hpByRound } = seat;
  const { units, augments } = fightingLineupOf(seat);
  const board = placement === null ? units : finalBoard;
  return { seat: index, placement, board, augments, hp_by_round: hpByRound };
}

/** What anybody may know of a seat. */
export function opponentView(saved: Saved, seat: Seat, attendance: Attendance) {
  const { index, hp, level, streak, placement, storedBoard } = seat;
  const { units, augments } = fightingLineupOf(seat);
  return {
    seat: index,
    name: nameOf(saved, index),
    occupant: occupancyOf(seat, attendance),
    player_id: seat.person && occupantAt(saved, index).playerId,
    ready: placement === null && isReady(seat),
    next_opponent: rivalOf(saved.game.pairings, index)?.seat ?? null,
    hp,
    level,
    streak,
    augments,
    board: placement === null ? units : [],
    placement,
    stored_board_rating: storedBoard?.rating ?? null,
  };
}

function occupancyOf(seat: Seat, attendance: Attendance): 'bot' | 'person' | 'away' {
  if (!seat.person || attendance.seenAt(seat.index) === null) {
    return 'bot';
  }
  const isAway = seat.placement === null && awayAt(seat, attendance) <= attendance.now;
  return isAway ? 'away' : 'person';
}

/** The seat of a player who is gone for good has the bot's name. */
function nameOf({ occupants }: Saved, seat: number): string {
  return occupants.find((occupant) => occupant.seat === seat)?.name ?? RIVALS[seat]?.[0] ?? '';
}

function tableView(saved: SavedTable, player: Seat, attendance: Attendance): State['table'] {
  const { game, table } = saved;
  return {
    version: tableVersionOf(saved),
    channel: table.channel,
    player_id: occupantAt(saved, player.index).playerId,
    missed_rounds: player.person?.missedRounds ?? 0,
    now: attendance.now,
    countdown_from: countdownOf(game, attendance)?.startsAt ?? null,
    next_step_at: isFinished(game) ? null : dueAt(game, attendance),
    fights:
      player.placement === null
        ? []
        : latestFights(game).filter(({ seat }) => seat !== player.index),
  };
}

/** Those of the last round in which a person fought. */
export function latestFights({ seats }: Game) {
  const fights = seats.flatMap(({ index, person }) =>
    person?.lastFight ? { ...person.lastFight, seat: index } : [],
  );
  const latest = Math.max(...fights.map(({ round }) => round));
  return fights.filter(({ round }) => round === latest);
}

export function dataOf(language: Language): GameData {
  return {
    units: UNIT_IDS.map((id) => {
      const { name, cost, traits, body, ability } = UNITS[id];
      return {
        id,
        name: name[language],
        cost,
        traits: [...traits],
        health: body.health,
        attack: body.attack,
        attacks_per_second: body.attacksPerSecond,
        armour: body.defence,
        resistance: body.defence,
        range: body.range,
        ability: {
          name: ability.name[language],
          text: describeAbility(ability, language),
          mana: ability.mana,
        },
      };
    }),
    traits: TRAIT_IDS.map((id) => ({
      id,
      name: TRAITS[id].name[language],
      text: describeReach(TRAITS[id], language),
      tiers: TIER_SIZES.map((units, tier) => ({
        units,
        text: describePerk(TRAITS[id].tiers[tier] ?? {}, language),
      })),
    })),
    items: ITEM_IDS.map((id) => {
      const { name, perk, recipe } = ITEMS[id];
      return { id, name: name[language], text: describePerk(perk, language), recipe: [...recipe] };
    }),
    augments: AUGMENT_IDS.map((id) => augmentView(id, language)),
  };
}

function holdingView(player: Seat, language: Language) {
  const board = player.units.filter(isOnBoard);
  return {
    gold: player.gold,
    level: player.level,
    xp: player.xp,
    xp_needed: xpNeeded(player.level),
    xp_cost: xpCost(player),
    reroll_cost: rerollCost(player),
    shop: player.shop.map((kind) => {
      const stars = kind ? starsWithOneMore(player, kind) : 1;
      return kind && { ...offerView(kind, language), upgrade: stars > 1 ? stars : null };
    }),
    shop_locked: player.isShopLocked,
    shop_odds: shopOdds(player.level),
    bench: BENCH_SPOTS.map((spot) => {
      const unit = unitAt(player, spot);
      return unit ? unitView(unit, language) : null;
    }),
    board: board.map((unit) => ({ ...unitView(unit, language), ...hexOf(unit.spot) })),
    board_limit: boardLimit(player),
    next_unit_id: player.nextUnitId,
    traits: synergiesOf(board, player.augments),
    items: player.items,
    augments: player.augments.map((id) => augmentView(id, language)),
  };
}

function unitView(unit: OwnedUnit, language: Language) {
  const { id, kind, stars, items } = unit;
  return {
    unit_id: id,
    kind,
    name: UNITS[kind].name[language],
    stars,
    items,
    sell_value: sellValue(unit),
  };
}

function offerView(kind: UnitId, language: Language) {
  return { kind, name: UNITS[kind].name[language], cost: UNITS[kind].cost };
}

function augmentView(id: AugmentId, language: Language) {
  return { id, name: AUGMENTS[id].name[language], text: describeAugment(AUGMENTS[id], language) };
}
