// Which position is searched next, and what its result tells about the others.
import { range } from '@/lib/engine/math';
import { isClassic, type Size } from '../../rules/board';
import { writeMoves } from '../../rules/notation';
import { isExact, positionValue, sharper, valueOfMoveInto } from '../../rules/review';
import type { Values } from '../../rules/values';
import type { Aim, AnalysisState, Finding } from './state';

/** The nodes for a position's first look at its columns, and for each closer one. */
const EFFORTS = [60_000, 1_000_000, 4_000_000] as const;

/**
 * A long proof is cut into searches of about this many nodes, so that a step on the board is
 * answered soon. They grow, in case the table cannot hold all that was proved so far.
 */
const PROOF_NODES = 2_000_000;
const PROOF_GROWTH = 1.25;

export interface Look {
  readonly aim: Aim;
  readonly size: Size;
  readonly moves: readonly number[];
  readonly known: Values;
  readonly nodes: number;
}

type Findings = AnalysisState['findings'];

/** A game that is over has no values, and needs no proof. */
export function isProved({ values }: Finding): boolean {
  return positionValue(values)?.outcome !== 'unknown';
}

/**
 * The position on the board comes first. The others go from the end, since what is proved there
 * settles or shortens the proofs before it. After a quick look at each, every outcome on 7×6 is
 * proved. Only then come the distances, and at last each column of the position on the board.
 */
export function nextLook(state: AnalysisState): Look | undefined {
  const { size, game, line, ply, findings } = state;
  const backwards = (moves: readonly number[]) =>
    range(moves.length + 1).map((index) => moves.slice(0, moves.length - index));
  const shown = [line.slice(0, ply)];
  const all = [...shown, ...backwards(line), ...(line === game ? [] : backwards(game))];
  const isVague = ({ values }: Finding) => values.some((value) => value && !isExact(value));
  const hasEstimate = ({ values }: Finding) => values.some((value) => value?.outcome === 'unknown');

  const rounds: [Aim, number[][], (finding: Finding) => boolean][] = [
    ['columns', all, () => false],
    ['outcome', all, (finding) => isClassic(size) && !isProved(finding)],
    ['columns', all, (finding) => finding.looks.columns < 2 && isVague(finding)],
    ['columns', shown, (finding) => finding.looks.columns < EFFORTS.length && isVague(finding)],
    ['columns', shown, (finding) => isClassic(size) && hasEstimate(finding)],
  ];
  for (const [aim, positions, needsLook] of rounds) {
    for (const moves of positions) {
      const finding = findings[writeMoves(moves)];
      if (!finding || needsLook(finding)) {
        const nodes = nodesFor(aim, finding?.looks[aim] ?? 0);
        return { aim, size, moves, known: finding?.values ?? [], nodes };
      }
    }
  }
  return undefined;
}

function nodesFor(aim: Aim, looks: number): number {
  return (aim === 'columns' && EFFORTS[looks]) || Math.round(PROOF_NODES * PROOF_GROWTH ** looks);
}

/** Notes a search's result, and hands what it proves back to the positions before it. */
export function withResult(before: Findings, { aim, moves }: Look, values: Values): Findings {
  const looks = before[writeMoves(moves)]?.looks ?? { columns: 0, outcome: 0 };
  const findings = {
    ...before,
    [writeMoves(moves)]: { values, looks: { ...looks, [aim]: looks[aim] + 1 } },
  };
  for (let ply = moves.length; ply >= 0; ply--) {
    const key = writeMoves(moves.slice(0, ply));
    const finding = findings[key];
    if (finding) {
      const sharpened = finding.values.map((value, column) => {
        const next = positionValue(findings[key + writeMoves([column])]?.values ?? []);
        return value && next && next.outcome !== 'unknown'
          ? sharper(valueOfMoveInto(next), value)
          : value;
      });
      findings[key] = { ...finding, values: sharpened };
    }
  }
  return findings;
}
