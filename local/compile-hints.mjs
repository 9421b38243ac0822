import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Asks Chromium to compile each script whole, on another core, while it downloads. Otherwise the
 * page's thread compiles every function at its first call, which costs a slow phone a second.
 *
 * @param {{ distDir: string }} build
 */
export async function addCompileHints({ distDir }) {
  const folder = join(distDir, 'static');
  const scripts = (await readdir(folder, { recursive: true })).filter((name) =>
    name.endsWith('.js'),
  );
  for (const path of scripts.map((name) => join(folder, name))) {
    await writeFile(path, HINT + (await readFile(path, 'utf8')));
  }
}
