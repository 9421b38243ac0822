import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Repertoire } from '../../lib/games/connect-four/rules/solver/repertoire';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const REPERTOIRE_FILE = inProject('public/connect-four/repertoire.txt');
export const PUZZLES_FILE = inProject('lib/games/connect-four/content/puzzles.json');

export function readRepertoire(path = REPERTOIRE_FILE): Repertoire {
  const repertoire = Repertoire.parse(readFileSync(path, 'utf8'));
  if (!repertoire) {
    throw new Error(`${path} is not a repertoire.`);
  }
  return repertoire;
}

/** A script that is stopped meanwhile leaves the old file whole. */
export function replaceFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}
