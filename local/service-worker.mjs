import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { projectRoot } from './project-root.mjs';

/** Scripts, styles, pictures, and of the fonts those for German and English. */
const WORTH_KEEPING = /(chunks|media)\/.*(\.(js|css|svg)|-latin-(?!ext).*\.woff2)$/;

/** Next serves these from `app/`. */
const METADATA_FILES = ['/icon.svg', '/manifest.webmanifest'];

/**
 * Writes the service worker into Next's build, with the list of that build's files. It must be
 * there before `next build` ends, which only then gives it its `Service-Worker-Allowed` header.
 *
 * @param {string} distDir
 * @param {string} buildId
 */
export async function bundleServiceWorker(distDir, buildId) {
  // Only a checkout has esbuild, and only a checkout builds.
  const { build } = await import('esbuild');
  const files = [
    ...playersFiles(distDir).map((path) => `/_next/static/${path}`),
    ...filesIn(join(projectRoot, 'public')).map((path) => `/${path}`),
    ...METADATA_FILES,
  ];
  await build({
    entryPoints: [join(projectRoot, 'lib/catalogue/service-worker.ts')],
    outfile: join(distDir, 'static/service-worker/sw.js'),
    bundle: true,
    minify: true,
    define: {
      'process.env.SPIELKISTE_BUILD': JSON.stringify(buildId),
      PRECACHED_FILES: JSON.stringify(files),
    },
    logLevel: 'error',
  });
}

/**
 * The static files that a player's page may load, now or lazily: all but the polyfills, and those
 * that only the dashboard's pages name.
 *
 * @param {string} distDir
 */
export function playersFiles(distDir) {
  /** @param {string} path */
  const read = (path) => readFileSync(join(distDir, path), 'utf8');
  const files = filesIn(join(distDir, 'static')).filter((path) => WORTH_KEEPING.test(path));
  const manifests = filesIn(join(distDir, 'server/app'))
    .filter((path) => path.endsWith('page_client-reference-manifest.js'))
    .map((path) => ({ isAdmin: path.startsWith('admin/'), text: read(`server/app/${path}`) }));

  const unwanted = [
    ...manifests.filter(({ isAdmin }) => isAdmin).map(({ text }) => text),
    ...JSON.parse(read('build-manifest.json')).polyfillFiles,
  ].join();
  const wanted = [
    ...manifests.filter(({ isAdmin }) => !isAdmin).map(({ text }) => text),
    ...files.filter((path) => path.endsWith('.js')).map((path) => read(`static/${path}`)),
  ].join();
  return files.filter(
    (path) => !unwanted.includes(basename(path)) || wanted.includes(basename(path)),
  );
}

/** @param {string} folder */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => !basename(path).startsWith('.') && statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}
