// Generates the puzzles from games between bots. Saves and links name puzzles by their number, so
// a released file must not be replaced by one with other puzzles.
import { createRandom } from '../../lib/engine/random';
import { CLASSIC_SIZE } from '../../lib/games/connect-four/rules/board';
import { chooseColumn } from '../../lib/games/connect-four/rules/bots';
import { writeMoves } from '../../lib/games/connect-four/rules/notation';
import { GRADES, type Grade, PUZZLES_PER_GRADE } from '../../lib/games/connect-four/rules/puzzles';
import { orient } from '../../lib/games/connect-four/rules/solver/repertoire';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { PUZZLES_FILE, replaceFile } from './files';
import { playGame } from './play-game';
import { findSolution, gradeOf } from './puzzle-finder';

const FIRST_PLY = 8;
const LAST_PLY = 30;

const solver = new Solver();
const seen = new Set<string>();
const lines: Record<Grade, string[]> = { easy: [], medium: [], hard: [], expert: [] };

/** One puzzle a game at most, so that no two are steps of the same win. */
function searchGame(seed: number): void {
  const random = createRandom(seed, 'puzzles');
  const { moves } = playGame(CLASSIC_SIZE, (board) =>
    chooseColumn(random.pick(['watchful', 'casual']), board, random),
  );
  for (const ply of random.shuffled([...moves.keys()].slice(FIRST_PLY, LAST_PLY + 1))) {
    const start = moves.slice(0, ply);
    const solution = seen.has(orient(start).key) ? undefined : findSolution(solver, start);
    const held = solution && lines[gradeOf(start, solution)];
    if (held && held.length < PUZZLES_PER_GRADE) {
      seen.add(orient(start).key);
      held.push(`${writeMoves(start)} ${writeMoves(solution)}`);
      return;
    }
  }
}

let games = 0;
while (GRADES.some((grade) => lines[grade].length < PUZZLES_PER_GRADE)) {
  searchGame(games++);
}
const solutionLength = (line: string) => line.length - line.indexOf(' ');
for (const grade of GRADES) {
  lines[grade].sort((a, b) => solutionLength(a) - solutionLength(b));
}
replaceFile(PUZZLES_FILE, `${JSON.stringify(lines, null, 2)}\n`);
console.log(`${seen.size} puzzles from ${games} games.`);
