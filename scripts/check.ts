// The linter and format check cover all code; the type checker covers all but the tests.
import { spawnSync } from 'node:child_process';

const CHECKS = [
  'biome check --error-on-warnings',
  // Writes the declarations for routes and style sheets, which a fresh clone lacks.
  'next typegen',
  // Not `tsc`, a module without a file extension that Node 20.9 cannot load.
  'node node_modules/typescript/lib/tsc.js',
];

const results = CHECKS.map((command) => spawnSync(command, { shell: true, stdio: 'inherit' }));
process.exitCode = results.every(({ status }) => status === 0) ? 0 : 1;
