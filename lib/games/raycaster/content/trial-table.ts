// Written by `npm run raycaster:trials`.

type Row = readonly (readonly [parSeconds: number, revision: string])[];

// biome-ignore format: a table, by level and variant
export const TRIAL_TABLE: readonly Row[] = [
  [[ 85, 'df3887'], [ 75, 'def7ef'], [115, '7aaeed'], [ 90, '8275ec'], [105, '01af33']],
  [[ 80, 'bb84d2'], [100, '2c7a67'], [100, 'b0d65d'], [ 70, '7f23f1'], [115, '7aeb36']],
  [[120, '7b52e3'], [120, '43d96b'], [135, 'b14651'], [105, '291dd1'], [165, 'c900e8']],
  [[125, 'aeb875'], [155, '3a104a'], [125, 'a125bc'], [130, 'fa5ba8'], [125, '948773']],
  [[160, 'd156c0'], [120, '0f7a89'], [110, 'f7dcec'], [140, '09cb15'], [160, '65daed']],
  [[185, '906251'], [165, '263da0'], [210, '749b93'], [170, 'db33fb'], [220, '5c3cb0']],
  [[240, 'd82c2e'], [200, 'b2fdfa'], [205, '3731d9'], [245, '6f56c1'], [230, 'ca6e54']],
];
