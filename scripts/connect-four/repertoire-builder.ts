import { boardOf, CLASSIC_SIZE, openColumns } from '../../lib/games/connect-four/rules/board';
import { writeMoves } from '../../lib/games/connect-four/rules/notation';
import { positionAfter } from '../../lib/games/connect-four/rules/solver/position';
import { guessColumns, proveWin } from '../../lib/games/connect-four/rules/solver/proofs';
import { orient, type Repertoire } from '../../lib/games/connect-four/rules/solver/repertoire';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';

/** A line ends where the bot proves a win in this many nodes, which nobody waits for. */
const HANDOVER_NODES = 60_000;

const CENTRE = 3;

/** Adds to a repertoire what the first player needs to win. */
export class RepertoireBuilder {
  /** Thinks as the bot does at the board. */
  private readonly botSolver = new Solver();
  /** Positions that the bot wins by itself. */
  private readonly handedOver = new Set<string>();

  constructor(
    private readonly repertoire: Repertoire,
    /** Keeps its table from one position to the next. */
    private readonly deepSolver: Solver,
    private readonly onAdded: (line: string) => void,
  ) {}

  /**
   * Covers a won position with the first player to move. A line is added only once all that follows
   * it is covered, so a later run can skip whatever it finds.
   */
  cover(moves: readonly number[]): void {
    if (this.isCovered(moves)) {
      return;
    }
    if (typeof proveWin(this.botSolver, moves, HANDOVER_NODES) === 'number') {
      this.handedOver.add(orient(moves).key);
      return;
    }
    // The opening move needs no proof of its own: the wins after all seven answers are one.
    const column = moves.length === 0 ? CENTRE : this.findWin(moves);
    for (const answered of answersTo([...moves, column])) {
      this.cover(answered);
    }
    this.repertoire.add(moves, column);
    this.onAdded(writeMoves([...moves, column]));
  }

  private isCovered(moves: readonly number[]): boolean {
    return (
      this.repertoire.winningColumn(moves) !== undefined || this.handedOver.has(orient(moves).key)
    );
  }

  /** Prefers the moves after which most answers lead into lines that are already held. */
  private findWin(moves: readonly number[]): number {
    const position = positionAfter(moves);
    const held = (column: number) =>
      answersTo([...moves, column]).filter((answered) => this.isCovered(answered)).length;
    const columns = guessColumns(moves)
      .filter((column) => position.after(column).winningMoves === 0)
      .map((column) => ({ column, held: held(column) }))
      .sort((a, b) => b.held - a.held)
      .map(({ column }) => column);
    const column = this.deepSolver.columnAbove(position, columns, 0);
    if (column === null) {
      throw new Error(`The position ${writeMoves(moves)} is not a win.`);
    }
    return column;
  }
}

function answersTo(moves: readonly number[]): number[][] {
  return openColumns(boardOf(CLASSIC_SIZE, moves)).map((column) => [...moves, column]);
}
