import type { Language } from '@/lib/platform/language';
import { AUGMENT_IDS, AUGMENTS, type AugmentId } from '../content/augments';
import { ITEM_IDS, ITEMS } from '../content/items';
import { TIER_SIZES, TRAIT_IDS, TRAITS } from '../content/traits';
import { UNIT_IDS, UNITS, type UnitId } from '../content/units';
import type { GameData, State } from '../contract';
import { kindOf, labelOf } from '../rules/calendar';
import { phaseOf } from '../rules/context';
import {
  describeAbility,
  describeAugment,
  describeLogEvent,
  describePerk,
  describeReach,
  seatName,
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
import { lineupOf, starsWithOneMore, unitAt } from '../rules/roster';
import { BENCH_SPOTS, hexOf, isOnBoard } from '../rules/spots';
import type { Difficulty, Game, OwnedUnit, Seat } from '../rules/state';
import { synergiesOf } from '../rules/synergies';

export interface Saved {
  readonly id: string;
  readonly version: number;
  readonly difficulty: Difficulty;
  readonly game: Game;
  /** Autoplay has played at least one round, so the placement is not the player's own. */
  isAutoplayed: boolean;
}

/** All that the player may know. Seeds, the pool, and the bots' shops and benches stay behind. */
export function stateOf(saved: Saved, language: Language): State {
  const { id, version, difficulty, game, isAutoplayed } = saved;
  const [player, ...opponents] = game.seats;
  const phase = phaseOf(game);
  return {
    game_id: id,
    version,
    difficulty,
    round: game.round,
    stage: labelOf(game.round),
    round_kind: kindOf(game.round),
    phase,
    hp: player.hp,
    streak: player.streak,
    income: incomeOf(player, player.streak, game.round + 1),
    ...holdingView(player, language),
    augment_offer:
      phase === 'augment'
        ? player.augmentOffer.map((augment) => augmentView(augment, language))
        : null,
    carousel_offer:
      phase === 'carousel'
        ? game.carousel.map(({ kind, item }) => ({ ...offerView(kind, language), item }))
        : null,
    opponents: opponents.map((seat) => opponentView(seat, language)),
    next_opponent: rivalOf(game.pairings, player.index) ?? null,
    last_fight: game.lastFight,
    log: game.log.map((entry) => ({
      stage: labelOf(entry.round),
      type: entry.type,
      text: describeLogEvent(entry, language),
    })),
    placement: player.placement,
    autoplayed: isAutoplayed,
    final_board: player.finalBoard,
  };
}

export function summaryOf({ game, isAutoplayed }: Saved) {
  const {
    round,
    seats: [player],
  } = game;
  const board = player.placement === null ? lineupOf(player).units : player.finalBoard;
  return { round, hp: player.hp, level: player.level, board, autoplayed: isAutoplayed };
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

function opponentView(seat: Seat, language: Language) {
  const { index, hp, level, streak, augments, placement } = seat;
  return {
    seat: index,
    name: seatName(index, language),
    hp,
    level,
    streak,
    augments,
    board: lineupOf(seat).units,
    placement,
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
