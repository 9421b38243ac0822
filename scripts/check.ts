// The linter and format check cover all code; the type checker covers all but the tests.
import { spawnSync } from 'node:child_process';

const CHECKS = ['biome check --error-on-warnings', 'tsc'];

const results = CHECKS.map((command) => spawnSync(command, { shell: true, stdio: 'inherit' }));
process.exitCode = results.every(({ status }) => status === 0) ? 0 : 1;
