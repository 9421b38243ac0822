// Tries the configured services, and exits with 1 if one of them does not work.
import nextEnv from '@next/env';
import { projectRoot } from '../local/project-root.mjs';
import { missingSettings } from '../local/setting-faults';
import { examineServices } from './deploy/examine';

nextEnv.loadEnvConfig(projectRoot);

const findings = await examineServices();
for (const { service, state, text } of findings) {
  console.log(`${`${service}:`.padEnd(11)}${state}. ${text}`);
}
const missing = missingSettings(process.env);
if (missing.length > 0) {
  console.log(`\nA deployment also needs ${missing.join(', ')}.`);
}
// A call that ran out of time may still hold a socket.
process.exit(findings.some(({ state }) => state === 'broken') ? 1 : 0);
