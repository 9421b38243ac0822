// Written by `npm run raycaster:trials`.

type Row = readonly (readonly [parSeconds: number, revision: string])[];

// biome-ignore format: a table, by level and variant
export const TRIAL_TABLE: readonly Row[] = [
  [[ 85, 'd44f0b'], [ 75, '451dca'], [ 65, '3f596a'], [ 95, 'c44064'], [110, '0a2341']],
  [[ 90, 'a26266'], [ 95, '9f2112'], [150, 'c3c771'], [120, 'daa2cf'], [105, '971221']],
  [[110, '299445'], [ 90, '3d0eb1'], [125, '29c54e'], [130, 'ec7925'], [165, '61c743']],
  [[155, '144258'], [170, 'ca054b'], [135, 'a326f8'], [130, '837383'], [150, '93ca70']],
  [[205, 'a515ad'], [160, 'a5619a'], [155, '80fdd6'], [200, 'c2326e'], [175, '0edfeb']],
  [[180, '9042a5'], [185, '6d3e15'], [210, '1bd8d0'], [240, '3da987'], [215, '52c3e2']],
  [[260, '8af9a4'], [260, 'e98d61'], [280, '46ab1b'], [290, '919858'], [290, 'b4ccbb']],
];
