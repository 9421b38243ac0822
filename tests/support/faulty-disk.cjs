// Loaded into every thread of a server with `--require`, in place of a disk that only root could
// set up. FAULTY_DISK names a folder for its state, beside the data folder on the same disk.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');

const state = process.env.FAULTY_DISK;
const real = { ...fs };

/** Inodes are handed out again, but not with the same time of birth. */
const identify = (stats) => `${stats.ino}-${stats.birthtimeNs}`;

/** Keeps what a sync has made safe: a file's bytes, or a folder's names. */
function remember(descriptor) {
  const path = `/proc/self/fd/${descriptor}`;
  const stats = real.fstatSync(descriptor, { bigint: true });
  const kept = join(state, identify(stats));
  const draft = `${kept}.draft`;
  if (stats.isDirectory()) {
    const entries = real.readdirSync(path).flatMap((name) => {
      const entry = real.statSync(join(path, name), { bigint: true, throwIfNoEntry: false });
      return entry ? [{ name, id: identify(entry), isFolder: entry.isDirectory() }] : [];
    });
    real.writeFileSync(draft, JSON.stringify(entries));
  } else {
    real.copyFileSync(path, draft);
  }
  real.renameSync(draft, kept);
}

const isFull = () => real.existsSync(join(state, 'full'));

if (process.env.FAULTY_DISK_KIND === 'loses-unsynced') {
  fs.fsyncSync = remember;
  fs.fdatasyncSync = remember;
} else {
  // Files may be overwritten but not grow. The state's `full` says which: those with it in their path.
  fs.writeSync = (descriptor, buffer, offset, length, position) => {
    if (
      isFull() &&
      real
        .readlinkSync(`/proc/self/fd/${descriptor}`)
        .includes(real.readFileSync(join(state, 'full'), 'utf8')) &&
      position + length > real.fstatSync(descriptor).size
    ) {
      throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
    }
    return real.writeSync(descriptor, buffer, offset, length, position);
  };
  fs.statfsSync = (path) => ({ ...real.statfsSync(path), ...(isFull() && { bavail: 0 }) });
}
syncBuiltinESMExports();
