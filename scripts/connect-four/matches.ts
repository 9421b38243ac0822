// Plays the bots against each other, and fails if one falls short.
import { MAX_SIDE, MIN_SIDE, type Size } from '../../lib/games/connect-four/rules/board';
import { BOT_KINDS } from '../../lib/games/connect-four/rules/bots';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { bot, duel, movingFirst, stubborn, type Tally } from './duels';
import { readBook, readRepertoire } from './files';

const USAGE = 'npm run -s connect-four:matches -- first | <board, such as 7x6> …';
const LADDER_GAMES = 200;
const LEAST_SHARE = 0.65;

const knowledge = { solver: new Solver(), book: readBook(), repertoire: readRepertoire() };

function report(title: string, { won, drawn, lost, slowestMoveMs }: Tally, isMet: boolean): void {
  const share = Math.round((100 * won) / (won + lost));
  const slowest = `slowest move ${Math.round(slowestMoveMs)} ms`;
  console.log(`${title}: +${won} =${drawn} -${lost}, ${share}% of decided games, ${slowest}`);
  if (!isMet) {
    process.exitCode = 1;
  }
}

function climbLadder(size: Size): void {
  for (const [level, kind] of BOT_KINDS.entries()) {
    const below = BOT_KINDS[level - 1];
    if (below) {
      const tally = duel(bot(kind, knowledge), bot(below), size, LADDER_GAMES);
      const isMet = tally.won >= LEAST_SHARE * (tally.won + tally.lost);
      report(`${size.x}x${size.y} ${kind} against ${below}`, tally, isMet);
    }
  }
}

function moveFirst(): void {
  const opponents = [
    ['random', bot('random'), 150],
    ['watchful', bot('watchful'), 100],
    ['expert', bot('expert'), 150],
    ['the longest defence', stubborn({ ...knowledge, solver: new Solver() }), 100],
  ] as const;
  for (const [name, opponent, games] of opponents) {
    const tally = movingFirst(bot('master', knowledge), opponent, games);
    report(`master first against ${name}`, tally, tally.won === games);
  }
}

function matchNamed(name: string): (() => void) | undefined {
  const [x = 0, y = 0] = /^(\d+)[x×](\d+)$/i.exec(name)?.slice(1).map(Number) ?? [];
  if ([x, y].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) {
    return () => climbLadder({ x, y });
  }
  return name === 'first' ? moveFirst : undefined;
}

const matches = process.argv.slice(2).map(matchNamed);
if (matches.length === 0 || matches.includes(undefined)) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}
for (const play of matches) {
  play?.();
}
