// npm runs this for `npm pack`, for an install from git, and also for a developer's `npm install`.
// Only the first two need the build, which the package ships.
import { resolve, sep } from 'node:path';
import { bootstrap } from '../local/bootstrap.mjs';
import { projectRoot } from '../local/project-root.mjs';

const { npm_command: command, INIT_CWD: startedIn = projectRoot } = process.env;

if (
  command === 'pack' ||
  command === 'publish' ||
  !`${resolve(startedIn)}${sep}`.startsWith(projectRoot)
) {
  await bootstrap(new URL('./build-if-changed.ts', import.meta.url));
}
