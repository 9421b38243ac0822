import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { API_BUNDLE, bundleApi } from '../api/bundle.mjs';
import { isPackaged, projectRoot } from '../project-root.mjs';
import { sourceHash } from '../source-hash.mjs';
import { StartError } from './start-error';

/** Builds the site unless the last build was made from today's source. */
export async function ensureBuild(signal?: AbortSignal): Promise<void> {
  const folder = join(projectRoot, '.next');
  // The bundle is written last, so an interrupted build has none.
  const isComplete = existsSync(join(folder, 'BUILD_ID')) && existsSync(API_BUNDLE);
  // An installed package brings its build along, and not the source.
  if (
    isPackaged ||
    (isComplete && readFileSync(join(folder, 'BUILD_ID'), 'utf8') === sourceHash())
  ) {
    return;
  }

  console.error(
    isComplete
      ? 'The source has changed. Building the site …'
      : 'Building the site (about a minute) …',
  );
  await build(signal);
}

export async function build(signal?: AbortSignal): Promise<void> {
  rmSync(API_BUNDLE, { force: true });
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  const building = spawn(process.execPath, [next, 'build'], {
    cwd: projectRoot,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', process.stderr, 'inherit'],
    signal,
  });
  const [status] = await once(building, 'exit');
  if (status !== 0) {
    throw new StartError('The build failed; the reason is above.');
  }
  await bundleApi();
}
