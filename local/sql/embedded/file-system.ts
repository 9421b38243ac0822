import fs from 'node:fs';
import { dirname } from 'node:path';
import type { Extension, PGlite } from '@electric-sql/pglite';
import { syncFolder } from '../../durable';

interface FileNode {
  readonly mode: number;
}

/** The part of Emscripten's NODEFS that is used here. */
interface NodeFs {
  realPath(node: FileNode): string;
  /** Turns Node's errors into the numbers that Postgres expects. */
  tryFSOperation(operation: () => void): void;
  readonly node_ops: {
    mknod(parent: FileNode, ...rest: unknown[]): FileNode;
    setattr(node: FileNode, attributes: { size?: number }): void;
  };
  readonly stream_ops: { fsync?(stream: { node: FileNode; nfd: number }): number };
}

/** The disk takes some tens of milliseconds to free this much. */
const LARGE_FILE_BYTES = 32 * 2 ** 20;

export const fileSystemHooks: Extension = {
  name: 'file-system-hooks',
  setup: async (_, options) => ({
    emscriptenOpts: { ...options, preRun: [...options.preRun, addSyncs, freeInBackground] },
  }),
};

/** PGlite's file system answers `fsync` without doing anything. This makes it reach the disk. */
function addSyncs(module: PGlite['Module']): void {
  const nodeFs = module.NODEFS as unknown as NodeFs;
  // Postgres trusts that syncing a new table's file also saves its name. POSIX does not promise it.
  const foldersWithNewNames = new Set<string>();
  const { mknod } = nodeFs.node_ops;
  nodeFs.node_ops.mknod = (parent, ...rest) => {
    foldersWithNewNames.add(nodeFs.realPath(parent));
    return mknod(parent, ...rest);
  };

  nodeFs.stream_ops.fsync = ({ node, nfd }) => {
    const path = nodeFs.realPath(node);
    nodeFs.tryFSOperation(() => {
      if (module.FS.isDir(node.mode)) {
        foldersWithNewNames.delete(path);
        syncFolder(path);
        return;
      }
      fs.fdatasyncSync(nfd);
      if (foldersWithNewNames.delete(dirname(path))) {
        syncFolder(dirname(path));
      }
    });
    return 0;
  };
}

/**
 * Postgres empties the files of a dropped table, by name and once it has closed them. An empty
 * file takes a large one's place instead, and closing that frees it on another thread.
 */
function freeInBackground(module: PGlite['Module']): void {
  const nodeFs = module.NODEFS as unknown as NodeFs;
  const { setattr } = nodeFs.node_ops;
  nodeFs.node_ops.setattr = (node, attributes) => {
    const path = nodeFs.realPath(node);
    nodeFs.tryFSOperation(() => {
      // Windows would keep the name taken.
      const mayReplace = attributes.size === 0 && process.platform !== 'win32';
      if (mayReplace && fs.statSync(path).size >= LARGE_FILE_BYTES) {
        const descriptor = fs.openSync(path, 'r');
        fs.unlinkSync(path);
        fs.close(descriptor);
        fs.writeFileSync(path, '', { mode: 0o600 });
      }
    });
    setattr(node, attributes);
  };
}
