// The build bundles what the launcher runs, so that a start compiles nothing and opens few files.
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { isPackaged, projectRoot } from './project-root.mjs';
import { sourceHash } from './source-hash.mjs';

export const BUNDLES_FOLDER = join(projectRoot, '.next/launcher');
const BUILD_ID_FILE = join(projectRoot, '.next/BUILD_ID');
const RUNS_BUNDLED = 'spielkiste runs bundled';

const ENTRIES = {
  main: 'local/launcher/main.ts',
  database: 'local/sql/embedded/serve.ts',
  api: 'local/api/entry.ts',
};

/**
 * A bundled module finds its neighbours, such as the migrations, from where its source is.
 * @type {import('esbuild').Plugin}
 */
const keepModuleUrls = {
  name: 'keep-module-urls',
  setup(build) {
    build.onLoad({ filter: /\.(ts|mjs)$/ }, ({ path }) => {
      const source = relative(BUNDLES_FOLDER, path).replaceAll(sep, '/');
      if (!/^\.\.\/\.\.\/(local|db)\//.test(source) || source.endsWith('/bundles.mjs')) {
        return undefined;
      }
      const url = `new URL(${JSON.stringify(source)}, import.meta.url).href`;
      const contents = readFileSync(path, 'utf8').replaceAll('import.meta.url', url);
      return { contents, loader: 'default' };
    });
  },
};

/** Bundles each entry, with its libraries, into one file for Node. */
export async function writeBundles() {
  // Only a checkout has esbuild, and only a checkout builds.
  const { build } = await import('esbuild');
  const draft = `${BUNDLES_FOLDER}.new`;
  await build({
    absWorkingDir: projectRoot,
    entryPoints: ENTRIES,
    outdir: draft,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.9',
    // The packages read files beside their own. Only `--dev` imports the API's source.
    external: ['@electric-sql/pglite', '@next/env', 'esbuild', '../api/entry'],
    plugins: [keepModuleUrls],
    define: { 'process.env.SPIELKISTE_BUILD': JSON.stringify(readFileSync(BUILD_ID_FILE, 'utf8')) },
    // Some libraries `require` Node's own modules.
    banner: {
      js: "const require = (await import('node:module')).createRequire(import.meta.url);",
    },
    logLevel: 'error',
  });
  renameSync(draft, BUNDLES_FOLDER);
}

/** The bundles are written last, so an interrupted build has none. */
export function isBuilt() {
  return existsSync(BUILD_ID_FILE) && existsSync(BUNDLES_FOLDER);
}

/** Whether the build was made from today's source. An installed package brings its build along. */
export function isBuildCurrent() {
  return isPackaged || (isBuilt() && readFileSync(BUILD_ID_FILE, 'utf8') === sourceHash());
}

/** Runs the bundled launcher. Its threads learn of that through `runsBundled`. */
export async function runBundled() {
  setEnvironmentData(RUNS_BUNDLED, true);
  await load('main');
}

export function runsBundled() {
  return getEnvironmentData(RUNS_BUNDLED) === true;
}

/** @returns {Promise<typeof import('./api/entry.js')>} */
export function loadApiBundle() {
  return load('api');
}

/** @returns {Promise<typeof import('./sql/embedded/serve.js')>} */
export function loadDatabaseBundle() {
  return load('database');
}

/** @param {keyof typeof ENTRIES} name */
function load(name) {
  return import(pathToFileURL(join(BUNDLES_FOLDER, `${name}.mjs`)).href);
}
