// Packs the outcomes of all positions with eight discs into the book, and derives the earlier ones.
import { readFileSync } from 'node:fs';
import { buildBook } from './book-builder';
import { BOOK_FILE, replaceFile } from './files';

const USAGE = 'npm run -s connect-four:book -- <file of lines "<eight moves> <win|draw|loss>">';

try {
  const [path] = process.argv.slice(2);
  if (!path) {
    throw new Error('No file is named.');
  }
  const file = buildBook(readFileSync(path, 'utf8')).write();
  replaceFile(BOOK_FILE, file);
  console.log(`The book has ${file.length} bytes.`);
} catch (error) {
  console.error(`${(error as Error).message}\nUsage: ${USAGE}`);
  process.exitCode = 2;
}
