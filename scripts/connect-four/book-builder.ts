import { range } from '../../lib/engine/math';
import { readMoves, writeMoves } from '../../lib/games/connect-four/rules/notation';
import { BOOK_PLIES, Book, type Outcome } from '../../lib/games/connect-four/rules/solver/book';
import { COLUMNS, hasColumn, ROWS } from '../../lib/games/connect-four/rules/solver/geometry';
import { Position } from '../../lib/games/connect-four/rules/solver/position';
import { mirrored } from '../../lib/games/connect-four/rules/solver/repertoire';

const OUTCOMES: Readonly<Record<string, Outcome>> = { win: 1, draw: 0, loss: -1 };
const LINE = /^([1-7]{8})\s+(win|draw|loss)$/;

const overfills = (moves: readonly number[]) =>
  moves.some((column) => moves.filter((each) => each === column).length > ROWS);

/** From lines `<eight moves> <win|draw|loss>`, for the first player, one for each mirror pair. */
export function buildBook(text: string): Book {
  const book = new Book();
  const outcomes = new Map<number, Outcome>();
  const note = (moves: readonly number[], outcome: Outcome) =>
    outcomes.set(book.indexOf(moves), outcome).set(book.indexOf(moves.map(mirrored)), outcome);

  for (const [index, line] of text.trim().split('\n').entries()) {
    const [, signs = '', word = ''] = LINE.exec(line.trim().toLowerCase()) ?? [];
    const [moves, outcome] = [readMoves(signs), OUTCOMES[word]];
    if (outcome === undefined || overfills(moves)) {
      throw new Error(`Line ${index + 1} is not eight legal moves and an outcome.`);
    }
    note(moves, outcome);
  }

  function outcomeOf(moves: readonly number[], position: Position): Outcome {
    let outcome = outcomes.get(book.indexOf(moves));
    if (outcome === undefined) {
      if (moves.length === BOOK_PLIES) {
        throw new Error(`The position ${writeMoves(moves)} is missing.`);
      }
      const choices = range(COLUMNS)
        .filter((column) => !overfills([...moves, column]))
        .map((column) =>
          hasColumn(position.winningMoves, column)
            ? 1
            : 0 - outcomeOf([...moves, column], position.after(column)),
        );
      outcome = Math.max(...choices) as Outcome;
      note(moves, outcome);
    }
    return outcome;
  }

  outcomeOf([], new Position());
  outcomes.forEach((outcome, index) => void book.set(index, outcome));
  return book;
}
