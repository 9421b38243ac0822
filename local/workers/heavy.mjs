// Runs the API's heavy requests, with whatever time the moves leave.
import { constants, getPriority, setPriority } from 'node:os';
import { loadApiBundle } from '../bundles.mjs';
import { serveLauncher } from './serve.mjs';

await serveLauncher(async () => {
  const listener = await (await loadApiBundle()).createApiListener();
  setPriority(Math.max(constants.priority.PRIORITY_BELOW_NORMAL, getPriority()));
  return listener;
});
