// Usage: npm run rules:record. After a game's RULES_VERSION was raised, it records runs under it.
import { existsSync, writeFileSync } from 'node:fs';
import { RECORDERS } from './recorders';
import { outcomeOf, recordingPath } from './recording';

for (const recorder of RECORDERS) {
  const { game, rulesVersion } = recorder;
  const path = recordingPath(game, rulesVersion);
  // Replacing a recording would let the rules change under the same version.
  if (existsSync(path)) {
    console.log(`${game}: version ${rulesVersion} is recorded already.`);
  } else {
    const runs = recorder
      .inputs()
      .map((input) => JSON.stringify({ input, outcome: outcomeOf(recorder, input, rulesVersion) }));
    writeFileSync(path, `[\n${runs.join(',\n')}\n]\n`);
    console.log(`${game}: recorded ${runs.length} runs of version ${rulesVersion}.`);
  }
}
