// Completes the strongest bot's repertoire. It may be stopped at any time and started again.
// To start from nothing, as any change to the solver's node counts calls for, delete the file.
import { existsSync } from 'node:fs';
import { Repertoire } from '../../lib/games/connect-four/rules/solver/repertoire';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { REPERTOIRE_FILE, readRepertoire, replaceFile } from './files';
import { RepertoireBuilder } from './repertoire-builder';

/** A table of 1 GB. */
const BUCKET_BITS = 24;

const repertoire = existsSync(REPERTOIRE_FILE) ? readRepertoire() : new Repertoire();
const builder = new RepertoireBuilder(repertoire, new Solver(BUCKET_BITS), (line) => {
  replaceFile(REPERTOIRE_FILE, repertoire.write());
  console.log(`${repertoire.size} ${line}`);
});
builder.cover([]);

const cpuSeconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`Complete with ${repertoire.size} lines, after ${cpuSeconds} s of CPU time.`);
