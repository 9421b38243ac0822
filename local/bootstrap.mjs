// Runs before anything is installed, so it is plain JavaScript and needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './project-root.mjs';

/**
 * Checks Node, installs the locked packages if need be, and runs a TypeScript module.
 * @param {URL} entry
 */
export async function bootstrap(entry) {
  prepareNode();
  await runTypeScript(entry);
}

export function prepareNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 9)) {
    stop(`Spielkiste needs Node 20.9 or later, and this is ${process.versions.node}.`);
  }
  if (!isInstalled()) {
    install();
  }

  process.env.NEXT_TELEMETRY_DISABLED = '1';
}

/** @param {URL} entry */
export async function runTypeScript(entry) {
  const { register } = await import('tsx/esm/api');
  register();
  await import(entry.href);
}

/** npm writes its list of what is installed last, so an interrupted install does not pass. */
function isInstalled() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional, peer }]) =>
      path === '' || optional || peer || installed[path]?.version === version,
  );
}

/**
 * @param {string} file
 * @returns {Record<string, { version: string, optional?: true, peer?: true }>}
 */
function lockedPackages(file) {
  const path = join(projectRoot, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function install() {
  console.error('Installing packages (a minute or two, the first time only) …');
  // No package needs its install script: the native ones ship their binaries.
  const { status } = spawnSync(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      cwd: projectRoot,
      shell: true,
      // Standard output is kept for what the command itself prints, such as JSON.
      stdio: ['ignore', process.stderr, 'inherit'],
    },
  );
  if (status !== 0) {
    stop('The packages could not be installed; the reason is above.');
  }
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}
