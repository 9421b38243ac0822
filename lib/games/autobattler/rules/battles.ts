import { max, min, range } from '@/lib/engine/math';
import { STAGE_DAMAGE, WIN_GOLD } from '../content/figures';
import { COMPONENT_IDS } from '../content/items';
import type { Wave } from '../content/monsters';
import { stageOf, waveOf } from './calendar';
import { simulate, type Verdict } from './combat/fight';
import { isPlayer, living, note, seatAt } from './context';
import { ruleBonus } from './economy';
import { RIVALS_REMEMBERED } from './pairing';
import { fillBoard, lineupOf } from './roster';
import {
  type Lineup,
  type Outcome,
  type Pairing,
  RULES_VERSION,
  type RulesContext,
  type Seat,
} from './state';

const HIGHEST_FIGHT_SEED = 2 ** 31 - 1;
const REVERSED = { won: 'lost', lost: 'won', drawn: 'drawn' } as const;

/** Fights out the round for everyone, and books health, streaks, gold and loot. */
export function fightRound(context: RulesContext): void {
  const { game } = context;
  const wave = waveOf(game.round);
  for (const seat of living(game)) {
    fillBoard(seat);
    if (wave) {
      fightMonsters(context, seat, wave);
    }
  }
  for (const pairing of game.pairings) {
    fightDuel(context, pairing);
  }
}

export function waveLineup({ monsters }: Wave): Lineup {
  return {
    units: monsters.map(([kind, x, y]) => ({ kind, x, y, stars: 1, items: [] })),
    augments: [],
  };
}

function fightMonsters(context: RulesContext, seat: Seat, wave: Wave): void {
  const { game, random } = context;
  const { report, verdict } = fight(context, [lineupOf(seat), waveLineup(wave)]);
  const damage = verdict.outcome === 'won' ? 0 : damageFrom(game.round, verdict, 1);
  const loot = {
    gold: verdict.outcome === 'won' ? wave.gold : 0,
    items: range(wave.components).map(() => random.pick(COMPONENT_IDS)),
  };
  seat.hp -= damage;
  seat.gold += loot.gold;
  seat.items.push(...loot.items);

  if (isPlayer(game, seat)) {
    game.lastFight = { ...report, rival: null, ghost: false, damage, loot };
    note(game, seat, { type: verdict.outcome, seat: null, amount: damage });
    note(game, seat, ...loot.items.map((item) => ({ type: 'loot' as const, item })));
  }
}

function fightDuel(context: RulesContext, pairing: Pairing): void {
  const { game } = context;
  const { isGhost } = pairing;
  // The player's side comes first in their report, and so in the fight.
  const isTurned = pairing.away === 0 && !isGhost;
  const home = seatAt(game, isTurned ? pairing.away : pairing.home);
  const away = seatAt(game, isTurned ? pairing.home : pairing.away);

  const { report, verdict } = fight(context, [lineupOf(home), lineupOf(away)]);
  const { outcome } = verdict;
  const homeDamage = outcome === 'won' ? 0 : damageFrom(game.round, verdict, 1);
  const awayDamage = outcome === 'lost' || isGhost ? 0 : damageFrom(game.round, verdict, 0);
  const gold = book(home, away, outcome, homeDamage);
  if (!isGhost) {
    book(away, home, REVERSED[outcome], awayDamage);
  }

  if (isPlayer(game, home)) {
    const damage = outcome === 'won' ? awayDamage : homeDamage;
    game.lastFight = {
      ...report,
      rival: away.index,
      ghost: isGhost,
      damage,
      loot: { gold, items: [] },
    };
    note(game, home, { type: outcome, seat: away.index, amount: damage });
  }
}

function fight({ game, fightSeeds }: RulesContext, lineups: readonly [Lineup, Lineup]) {
  const seed = fightSeeds.int(0, HIGHEST_FIGHT_SEED);
  const verdict = simulate(lineups, seed);
  const { outcome, ticks } = verdict;
  return {
    verdict,
    report: { rules: RULES_VERSION, round: game.round, seed, lineups, outcome, ticks },
  };
}

function damageFrom(round: number, { survivors }: Verdict, side: 0 | 1): number {
  return (STAGE_DAMAGE[stageOf(round) - 1] ?? 0) + survivors[side];
}

/** Returns the gold earned. */
function book(seat: Seat, rival: Seat, outcome: Outcome, damage: number): number {
  const hasWon = outcome === 'won';
  const gold = hasWon ? WIN_GOLD + ruleBonus(seat, 'winGold') : ruleBonus(seat, 'lossGold');
  seat.gold += gold;
  seat.hp -= damage;
  seat.streak = hasWon ? max(seat.streak, 0) + 1 : min(seat.streak, 0) - 1;
  seat.recentRivals = [rival.index, ...seat.recentRivals].slice(0, RIVALS_REMEMBERED);
  return gold;
}
