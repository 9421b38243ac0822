import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** What Vercel's smallest plan allows, in bytes after gzip. */
export const MAX_EDGE_BYTES = 1_000_000;

interface Manifest {
  readonly functions: Record<
    string,
    { files: string[]; wasm?: { filePath: string }[]; assets?: { filePath: string }[] }
  >;
}

/** The gzipped size of each edge route in a build. */
export function edgeSizes(buildFolder: string): { route: string; bytes: number }[] {
  const read = (path: string) => readFileSync(join(buildFolder, path));
  const { functions }: Manifest = JSON.parse(String(read('server/middleware-manifest.json')));
  return Object.entries(functions).map(([route, { files, wasm = [], assets = [] }]) => {
    const paths = [...files, ...[...wasm, ...assets].map(({ filePath }) => filePath)];
    return { route, bytes: gzipSync(Buffer.concat(paths.map(read))).length };
  });
}

export function checkEdgeSizes(buildFolder: string): void {
  const tooLarge = edgeSizes(buildFolder).filter(({ bytes }) => bytes >= MAX_EDGE_BYTES);
  if (tooLarge.length > 0) {
    const list = tooLarge.map(({ route, bytes }) => `${route} has ${bytes}`).join(', ');
    throw new Error(`An edge route must stay under ${MAX_EDGE_BYTES} bytes gzipped, but ${list}.`);
  }
}
