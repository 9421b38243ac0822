// Usage: npm run saves:simulate -- [seeds, 10000] [first seed, 1]. It runs the simulation that the
// tests run on 200 seeds.
import { spawnSync } from 'node:child_process';

const [seeds = '10000', first = '1'] = process.argv.slice(2);
if (![seeds, first].every((word) => /^[1-9]\d*$/.test(word))) {
  console.error('Give the number of seeds and the first seed as whole numbers from 1.');
  process.exit(2);
}
const { status } = spawnSync('vitest run --project unit saves/simulation', {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, SIMULATION_SEEDS: seeds, SIMULATION_FIRST_SEED: first },
});
process.exitCode = status ?? 1;
