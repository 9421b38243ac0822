// Runs in a Web Worker, so that no search holds up the page.
import { SECOND } from '@/lib/platform/time';
import { addresses } from '../../addresses';
import { isClassic } from '../../rules/board';
import { botMove } from '../../rules/series';
import { BOOK_PLIES, Book } from '../../rules/solver/book';
import { Repertoire } from '../../rules/solver/repertoire';
import { Solver } from '../../rules/solver/solver';
import { ANALYSIS_BUCKET_BITS, takeLook } from '../analysis/take-look';
import type { Answer, Question } from './questions';

/** Nothing else can prove an early move, so the book is worth a long wait. */
const BOOK_PATIENCE = 15 * SECOND;
/** The repertoire only saves time. */
const REPERTOIRE_PATIENCE = 1.5 * SECOND;

/**
 * Gives the file, or undefined if it fails or takes longer than the patience. A slow download goes
 * on, and a failed one starts again with the next call.
 */
function loaderOf<Content>(path: string, read: (reply: Response) => Promise<Content | undefined>) {
  let download: Promise<Content | undefined> | undefined;
  return (patienceMs: number) => {
    download ??= fetch(new URL(path, location.origin))
      .then(read)
      .catch(() => undefined)
      .then((content) => {
        if (!content) {
          download = undefined;
        }
        return content;
      });
    return Promise.race([
      download,
      new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs)),
    ]);
  };
}

const loadBook = loaderOf(addresses.book, async (reply) =>
  Book.parse(new Uint8Array(await reply.arrayBuffer())),
);
const loadRepertoire = loaderOf(addresses.repertoire, async (reply) =>
  Repertoire.parse(await reply.text()),
);

async function openingsAt(ply: number) {
  const [book, repertoire] = await Promise.all([
    loadBook(ply <= BOOK_PLIES ? BOOK_PATIENCE : 0),
    loadRepertoire(REPERTOIRE_PATIENCE),
  ]);
  return { book, repertoire };
}

let botSolver: Solver | undefined;
let analysisSolver: Solver | undefined;

async function answerTo(question: Question): Promise<Answer['answer']> {
  if (question.kind === 'values') {
    const { size, moves } = question;
    analysisSolver ??= new Solver(ANALYSIS_BUCKET_BITS);
    const openings = isClassic(size)
      ? await openingsAt(moves.length)
      : { book: undefined, repertoire: undefined };
    const lacksBook = isClassic(size) && moves.length < BOOK_PLIES && !openings.book;
    return lacksBook ? null : takeLook(question, { solver: analysisSolver, ...openings });
  }
  const { series } = question;
  if (series.bot !== 'master' || !isClassic(series.size)) {
    return botMove(series);
  }
  botSolver ??= new Solver();
  return botMove(series, { solver: botSolver, ...(await openingsAt(series.moves.length)) });
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  // A rejection would not reach the page, whereas a reported error does.
  answerTo(data).then((answer) => postMessage({ id: data.id, answer }), reportError);
});
