// Usage: npm run autobattler:creatures -- [id …]. Bakes the designs into the sheets that the game loads.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { StoredRig } from '../../../lib/games/autobattler/client/creatures/rig';
import stored from '../../../lib/games/autobattler/client/creatures/rigs.json';
import { CREATURE_IDS } from '../../../lib/games/autobattler/content/monsters';
import { projectRoot } from '../../../local/project-root.mjs';
import { bakeCreature } from './bake';

const folder = join(projectRoot, 'lib/games/autobattler/client/creatures');
const sheets = join(folder, 'sheets');
const named = process.argv.slice(2);
const known: readonly string[] = CREATURE_IDS;

const unknown = named.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  throw new Error(`There is no creature ${unknown.join(', ')}.`);
}

mkdirSync(sheets, { recursive: true });
const rigs: Record<string, StoredRig | undefined> = { ...stored };
for (const kind of CREATURE_IDS.filter((id) => named.length === 0 || named.includes(id))) {
  const { sheet, rig } = await bakeCreature(kind);
  writeFileSync(join(sheets, `${kind}.webp`), sheet);
  rigs[kind] = rig;
}
for (const file of readdirSync(sheets).filter((name) => !known.includes(basename(name, '.webp')))) {
  rmSync(join(sheets, file));
}

const baked = CREATURE_IDS.filter((kind) => rigs[kind]);
writeFileSync(
  join(folder, 'rigs.json'),
  `{${baked.map((kind) => `\n"${kind}": ${JSON.stringify(rigs[kind])}`)}\n}\n`,
);
writeFileSync(
  join(folder, 'sheet-urls.ts'),
  `// Written by npm run autobattler:creatures. The bundler gives each file a name that can be cached for good.
export const SHEET_URLS: Readonly<Record<string, URL>> = {
${baked.map((kind) => `  ${kind}: new URL('./sheets/${kind}.webp', import.meta.url),`).join('\n')}
};
`,
);
execSync('npx biome format --write rigs.json', { cwd: folder });
