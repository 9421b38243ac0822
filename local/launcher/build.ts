import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { BUNDLES_FOLDER, isBuildCurrent, isBuilt, writeBundles } from '../bundles.mjs';
import { projectRoot } from '../project-root.mjs';
import { StartError } from './start-error';

/** Builds the site unless the last build was made from today's source. */
export async function ensureBuild(signal?: AbortSignal): Promise<void> {
  if (isBuildCurrent()) {
    return;
  }

  console.error(
    isBuilt()
      ? 'The source has changed. Building the site …'
      : 'Building the site (about a minute) …',
  );
  await build(signal);
}

export async function build(signal?: AbortSignal): Promise<void> {
  rmSync(BUNDLES_FOLDER, { recursive: true, force: true });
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
  await writeBundles();
}
