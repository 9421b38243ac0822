import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Book } from '../../lib/games/connect-four/rules/solver/book';
import { Repertoire } from '../../lib/games/connect-four/rules/solver/repertoire';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BOOK_FILE = inProject('public/connect-four/book.bin');
export const REPERTOIRE_FILE = inProject('public/connect-four/repertoire.txt');
export const PUZZLES_FILE = inProject('lib/games/connect-four/content/puzzles.json');

export function readBook(): Book {
  const book = Book.parse(readFileSync(BOOK_FILE));
  if (!book) {
    throw new Error(`${BOOK_FILE} is not a book.`);
  }
  return book;
}

export function readRepertoire(path = REPERTOIRE_FILE): Repertoire {
  const repertoire = Repertoire.parse(readFileSync(path, 'utf8'));
  if (!repertoire) {
    throw new Error(`${path} is not a repertoire.`);
  }
  return repertoire;
}

/** A script that is stopped meanwhile leaves the old file whole. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}
