import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { GAME_NAMES } from '@/lib/platform/game-names';
import { RECORDERS } from '../../scripts/rules/recorders';
import { outcomeOf, recordingPath } from '../../scripts/rules/recording';

const cases = RECORDERS.flatMap((recorder) => {
  const { game, rulesVersion, keepsRulesFrom = rulesVersion } = recorder;
  const versions = range(rulesVersion + 1).slice(keepsRulesFrom);
  return versions.map((version) => ({ game, version, recorder }));
});

test('every game has recorded runs', () => {
  expect(RECORDERS.map(({ game }) => game).sort()).toEqual([...GAME_NAMES].sort());
});

test.each(cases)(
  'the runs of $game end as they did under version $version',
  ({ game, version, recorder }) => {
    const path = recordingPath(game, version);
    expect(existsSync(path), 'Run `npm run rules:record`.').toBe(true);
    const runs = JSON.parse(readFileSync(path, 'utf8'));
    expect(
      runs.map(({ input }) => outcomeOf(recorder, input, version)),
      'The rules have changed. If that is meant, raise RULES_VERSION; see docs/rules.md.',
    ).toEqual(runs.map(({ outcome }) => outcome));
  },
);
