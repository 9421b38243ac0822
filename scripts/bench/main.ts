// Usage: npm run -s bench -- [area] [--json] [--once]. Exits with 1 if a budget is missed.

import { ensureBuild } from '../../local/launcher/build';
import { launchBrowser } from '../support/browser';
import { withServer } from '../support/server';
import { autobattler } from './autobattler';
import { compareWithPeer } from './comparison';
import { connectFour } from './connect-four';
import { disk } from './disk';
import { dungeon } from './dungeon';
import { movesBesideHeavyWork } from './heavy-work';
import { match3 } from './match3';
import { music } from './music';
import { party } from './party';
import { raycaster } from './raycaster';
import { type Area, medianRows, type Row } from './row';
import { site } from './site';

const FLAGS = ['--json', '--once'];
const ROUNDS = process.argv.includes('--once') ? 1 : 3;

const moves: Area = async () => [...(await compareWithPeer()), ...(await movesBesideHeavyWork())];

const AREAS: Record<string, Area> = {
  site,
  moves,
  disk,
  party,
  'connect-four': connectFour,
  match3,
  autobattler,
  raycaster,
  dungeon,
  music,
};

const words = process.argv.slice(2).filter((word) => !FLAGS.includes(word));
const unknown = words.find((word) => !Object.hasOwn(AREAS, word));
if (unknown) {
  console.error(
    `There is no benchmark area "${unknown}". Choose from: ${Object.keys(AREAS).join(', ')}.`,
  );
  process.exit(2);
}

await ensureBuild();

const rows: (Row & { area: string })[] = [];
const browser = await launchBrowser();
try {
  for (const [area, measure] of Object.entries(AREAS)) {
    if (words.length === 0 || words.includes(area)) {
      const rounds: Row[][] = [];
      while (rounds.length < ROUNDS) {
        console.error(`Measuring ${area}, round ${rounds.length + 1} of ${ROUNDS} …`);
        rounds.push(await withServer({}, (server) => measure(server, browser)));
      }
      rows.push(...medianRows(rounds).map((row) => ({ area, ...row })));
    }
  }
} finally {
  await browser.close();
}

if (process.argv.includes('--json')) {
  console.log(JSON.stringify(rows, null, 2));
} else {
  console.table(rows);
}
process.exitCode = rows.every(({ ok }) => ok) ? 0 : 1;
