import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { projectRoot } from './project-root.mjs';

/** Everything that the production build is made from. */
const SOURCES = [
  'app',
  'components',
  'db',
  'lib',
  'local',
  'public',
  'next.config.mjs',
  'package.json',
  'package-lock.json',
  'postcss.config.mjs',
  'proxy.ts',
  'tsconfig.json',
];

/** A fingerprint of the source, by content, since a checkout changes the times of unchanged files. */
export function sourceHash(root = projectRoot) {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap((source) => filesAt(root, source))) {
    const content = readFileSync(join(root, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex').slice(0, 20);
}

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(root, path) {
  const location = join(root, path);
  if (basename(path).startsWith('.') || !existsSync(location)) {
    return [];
  }
  if (!statSync(location).isDirectory()) {
    return [path];
  }
  return readdirSync(location)
    .sort()
    .flatMap((name) => filesAt(root, `${path}/${name}`));
}
