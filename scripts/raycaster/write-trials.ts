// Usage: npm run raycaster:trials
// Gives each map that has changed a new par time and revision. The others keep their leaderboards.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@/lib/engine/math';
import { LEVEL_COUNT, VARIANT_COUNT } from '@/lib/games/raycaster/content/campaign';
import { TRIAL_TABLE } from '@/lib/games/raycaster/content/trial-table';
import { projectRoot } from '../../local/project-root.mjs';
import { measurePar, revisionOf } from './trials';

function cellOf(level: number, variant: number): string {
  const revision = revisionOf(level, variant);
  const [knownPar, knownRevision] = TRIAL_TABLE[level]?.[variant] ?? [];
  const par = revision === knownRevision ? knownPar : measurePar(level, variant);
  return `[${String(par).padStart(3)}, '${revision}']`;
}

const rows = range(LEVEL_COUNT).map((level) => {
  const cells = range(VARIANT_COUNT).map((variant) => cellOf(level, variant));
  return `  [${cells.join(', ')}],`;
});

writeFileSync(
  join(projectRoot, 'lib/games/raycaster/content/trial-table.ts'),
  `// Written by \`npm run raycaster:trials\`.

type Row = readonly (readonly [parSeconds: number, revision: string])[];

// biome-ignore format: a table, by level and variant
export const TRIAL_TABLE: readonly Row[] = [
${rows.join('\n')}
];
`,
);
console.log(rows.join('\n'));
