#!/usr/bin/env node
import { prepareNode, runTypeScript } from './bootstrap.mjs';
import { isBuildCurrent, runBundled } from './bundles.mjs';

prepareNode();
// Under `--dev` the API runs from its source too.
if (!process.argv.includes('--dev') && isBuildCurrent()) {
  await runBundled();
} else {
  await runTypeScript(new URL('./launcher/main.ts', import.meta.url));
}
