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
  readonly node_ops: { mknod(parent: FileNode, ...rest: unknown[]): FileNode };
  readonly stream_ops: { fsync?(stream: { node: FileNode; nfd: number }): number };
}

/** PGlite's file system answers `fsync` without doing anything. This makes it reach the disk. */
export const realSyncs: Extension = {
  name: 'real-syncs',
  setup: async (_, options) => ({
    emscriptenOpts: { ...options, preRun: [...options.preRun, addSyncs] },
  }),
};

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
