import { join } from 'node:path';
import { build, type Rollup } from 'vite';
import { projectRoot } from '../../local/project-root.mjs';

/** A module of the project as one script, which leaves its exports in the global `bench`. */
export async function bundle(path: string): Promise<string> {
  const entry = join(projectRoot, path);
  const [result] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@': projectRoot } },
    build: { write: false, target: 'es2022', lib: { entry, name: 'bench', formats: ['iife'] } },
  })) as Rollup.RollupOutput[];
  return result?.output[0].code ?? '';
}
