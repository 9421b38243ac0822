import { keyedRandom } from '@/lib/engine/keyed-random';
import { max, min, range } from '@/lib/engine/math';
import { STAGE_DAMAGE, WIN_GOLD } from '../content/figures';
import { COMPONENT_IDS } from '../content/items';
import type { Wave } from '../content/monsters';
import { stageOf, waveLineup, waveOf } from './calendar';
import { simulate, type Verdict } from './combat/fight';
import { living, note, seatAt } from './context';
import { ruleBonus } from './economy';
import { RIVALS_REMEMBERED } from './pairing';
import { fightingLineupOf, fillBoard } from './roster';
import {
  type FightReport,
  type Game,
  type Lineup,
  type Outcome,
  type Pairing,
  REVERSED,
  RULES_VERSION,
  type RulesContext,
  type Seat,
} from './state';

const HIGHEST_FIGHT_SEED = 2 ** 31 - 1;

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
    fightDuel(game, pairing);
  }
}

function fightMonsters(context: RulesContext, seat: Seat, wave: Wave): void {
  const { game, random } = context;
  const { report, verdict } = fight(game, seat, waveLineup(wave));
  const damage = verdict.outcome === 'won' ? 0 : damageFrom(game.round, verdict, 1);
  const loot = {
    gold: verdict.outcome === 'won' ? wave.gold : 0,
    items: range(wave.components).map(() => random.pick(COMPONENT_IDS)),
  };
  seat.hp -= damage;
  seat.gold += loot.gold;
  seat.items.push(...loot.items);

  tell(game, seat, { ...report, rival: null, ghost: false, damage, loot });
  note(game, seat, ...loot.items.map((item) => ({ type: 'loot' as const, item })));
}

function fightDuel(game: Game, { isGhost, ...pairing }: Pairing): void {
  const home = seatAt(game, pairing.home);
  const away = seatAt(game, pairing.away);
  const { report, verdict } = fight(game, home, fightingLineupOf(away));
  const homeDamage = report.outcome === 'won' ? 0 : damageFrom(game.round, verdict, 1);
  const awayDamage = report.outcome === 'lost' || isGhost ? 0 : damageFrom(game.round, verdict, 0);

  function conclude(seat: Seat, rival: Seat, view: typeof report, taken: number, dealt: number) {
    const loot = { gold: book(seat, rival, view.outcome, taken), items: [] };
    const damage = view.outcome === 'won' ? dealt : taken;
    tell(game, seat, { ...view, rival: rival.index, ghost: isGhost, damage, loot });
  }

  conclude(home, away, report, homeDamage, awayDamage);
  if (!isGhost) {
    const lineups = [report.lineups[1], report.lineups[0]] as const;
    const turned = { ...report, lineups, outcome: REVERSED[report.outcome], turned: true };
    conclude(away, home, turned, awayDamage, homeDamage);
  }
}

function fight(
  { key, round, rulesVersion: rules = RULES_VERSION }: Game,
  home: Seat,
  enemies: Lineup,
) {
  // The seed is published, so it has a stream of its own.
  const seed = keyedRandom(key, `fight ${round} ${home.index}`).int(0, HIGHEST_FIGHT_SEED);
  const lineups = [fightingLineupOf(home), enemies] as const;
  const verdict = simulate(lineups, seed, rules);
  const { outcome, ticks } = verdict;
  return {
    verdict,
    report: { rules, round, seed, lineups, turned: false, outcome, ticks },
  };
}

function tell(game: Game, seat: Seat, report: FightReport): void {
  if (seat.person) {
    seat.person.lastFight = report;
    note(game, seat, { type: report.outcome, seat: report.rival, amount: report.damage });
  }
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
