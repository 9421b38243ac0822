import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectRoot } from '../project-root.mjs';

export const API_BUNDLE = join(projectRoot, '.next/launcher/api.mjs');

/** Bundles `entry.ts`, with the API's handlers and their libraries, into one file for Node. */
export async function bundleApi() {
  // Only a checkout has esbuild, and only a checkout builds.
  const { build } = await import('esbuild');
  const buildId = readFileSync(join(projectRoot, '.next/BUILD_ID'), 'utf8');
  await build({
    entryPoints: [join(projectRoot, 'local/api/entry.ts')],
    outfile: API_BUNDLE,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.9',
    define: { 'process.env.SPIELKISTE_BUILD': JSON.stringify(buildId) },
    // Some libraries `require` Node's own modules.
    banner: {
      js: "const require = (await import('node:module')).createRequire(import.meta.url);",
    },
    logLevel: 'error',
  });
}

/** @returns {Promise<typeof import('./entry.js')>} */
export function loadApiBundle() {
  return import(pathToFileURL(API_BUNDLE).href);
}
