// Runs in a Web Worker, so that no search holds up the page.
import { SECOND } from '@/lib/platform/time';
import { addresses } from '../../addresses';
import { boardOf, isClassic } from '../../rules/board';
import { botMove } from '../../rules/series';
import { Repertoire } from '../../rules/solver/repertoire';
import { Solver } from '../../rules/solver/solver';
import { valueColumns } from '../../rules/values';
import type { Answer, Question } from './questions';

/** The longest that an answer waits for the repertoire. The download itself goes on. */
const REPERTOIRE_PATIENCE = 1.5 * SECOND;

/** A table of 32 MB, which an analysis keeps from one position to the next. */
const ANALYSIS_BUCKET_BITS = 19;

let botSolver: Solver | undefined;
let analysisSolver: Solver | undefined;
let download: Promise<Repertoire | undefined> | undefined;

function loadRepertoire(): Promise<Repertoire | undefined> {
  download ??= fetch(new URL(addresses.repertoire, location.origin))
    .then(async (response) => Repertoire.parse(await response.text()))
    .catch(() => undefined)
    .then((repertoire) => {
      if (!repertoire) {
        download = undefined;
      }
      return repertoire;
    });
  return Promise.race([
    download,
    new Promise<undefined>((resolve) => setTimeout(resolve, REPERTOIRE_PATIENCE)),
  ]);
}

async function answerTo(question: Question): Promise<Answer['answer']> {
  if (question.kind === 'values') {
    const { size, moves, nodes } = question;
    analysisSolver ??= new Solver(ANALYSIS_BUCKET_BITS);
    const repertoire = isClassic(size) ? await loadRepertoire() : undefined;
    return valueColumns(boardOf(size, moves), nodes, { solver: analysisSolver, repertoire });
  }
  const { series } = question;
  if (series.bot !== 'master' || !isClassic(series.size)) {
    return botMove(series);
  }
  botSolver ??= new Solver();
  return botMove(series, { solver: botSolver, repertoire: await loadRepertoire() });
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  // A rejection would not reach the page, whereas a reported error does.
  answerTo(data).then((answer) => postMessage({ id: data.id, answer }), reportError);
});
