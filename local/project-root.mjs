import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** Whether this is the installed package rather than a checkout. */
export const isPackaged = basename(dirname(projectRoot)) === 'node_modules';
