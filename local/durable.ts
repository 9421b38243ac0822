import {
  closeSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

// A power cut keeps a file's content once the file is synced, and its name once its folder is.

export function syncFolder(folder: string): void {
  // Windows cannot sync a folder, and journals its names.
  if (process.platform !== 'win32') {
    sync(folder, 'r');
  }
}

export function syncTree(path: string): void {
  if (!statSync(path).isDirectory()) {
    sync(path, 'r+');
    return;
  }
  for (const name of readdirSync(path)) {
    syncTree(join(path, name));
  }
  syncFolder(path);
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  for (const folder of new Set([dirname(to), dirname(from)])) {
    syncFolder(folder);
  }
}

/** Leaves the old content or the new, whenever it is cut off. Only the owner may read the file. */
export function writeDurably(file: string, text: string): void {
  const draft = `${file}.new`;
  writeFileSync(draft, text, { mode: 0o600 });
  sync(draft, 'r+');
  renameDurably(draft, file);
}

/** On the disk that holds the folder. */
export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
