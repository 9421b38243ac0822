// Usage: node scripts/run.mjs <script.ts> [arguments]. Works on a fresh clone too.
import { pathToFileURL } from 'node:url';
import { bootstrap } from '../local/bootstrap.mjs';

const [script = ''] = process.argv.splice(2, 1);

await bootstrap(pathToFileURL(script));
