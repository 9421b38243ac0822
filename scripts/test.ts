// Runs the unit and API tests, then the browser tests against the production build.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuild } from '../local/launcher/build';
import { projectRoot } from '../local/project-root.mjs';
import { openPglite } from '../local/sql/pglite';
import { checkEdgeSizes } from './deploy/edge-sizes';
import { findHeadlessShell, obtainBrowser } from './support/browser';

function run(command: string, env: Record<string, string> = {}): boolean {
  return (
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } })
      .status === 0
  );
}

async function runBrowserTests(): Promise<boolean> {
  await ensureBuild();
  checkEdgeSizes(join(projectRoot, '.next'));
  const browser = await obtainBrowser();
  if (browser) {
    const shell = process.env.CHROME_PATH ? undefined : await findHeadlessShell();
    return run('playwright test', { CHROME_PATH: browser, CHROME_SHELL_PATH: shell ?? browser });
  }

  const needsBrowser = '--grep-invert @no-browser';
  const othersPassed = run('playwright test --grep @no-browser');
  console.error('\nNo Chromium or Chrome could be found or installed. These tests did NOT run:\n');
  run(`playwright test ${needsBrowser} --list`);
  console.error('\nInstall Chromium or Chrome, or set CHROME_PATH, to run them.');
  return othersPassed && !process.env.CI;
}

const scratch = mkdtempSync(join(tmpdir(), 'spielkiste-template-'));
try {
  process.env.TEST_TEMPLATE_DATABASE = join(scratch, 'postgres');
  await (await openPglite(process.env.TEST_TEMPLATE_DATABASE)).close();

  const results = [run('vitest run'), await runBrowserTests()];
  process.exitCode = results.every(Boolean) ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true });
}
