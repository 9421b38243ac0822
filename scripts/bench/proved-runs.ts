import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type { Browser } from '@playwright/test';
import { range, sum } from '@/lib/engine/math';
import { MINUTE, SECOND } from '@/lib/platform/time';
import { bundle } from './bundle';
import type { Proof, RecordedRun, RunPlayer } from './proved-runs-player';
import { atMost, figure, type Row } from './row';

const RUNS = 100;
const LONG_RUN_SECONDS = (10 * MINUTE) / SECOND;

/** The sandbox in which Next runs edge routes. It comes without types. */
const { EdgeRuntime } = createRequire(import.meta.url)('next/dist/compiled/edge-runtime') as {
  EdgeRuntime: new () => { evaluate(code: string): string };
};

/**
 * The budgets of an action game's proved runs. `path` is that of the module which exports `player`
 * under this name, from the project's root.
 */
export async function provedRuns(
  browser: Browser,
  path: string,
  player: RunPlayer,
): Promise<Row[]> {
  const script = await bundle(path);
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  const runs: RecordedRun[] = [];
  for (const index of range(RUNS)) {
    runs.push(JSON.parse(await page.evaluate(`JSON.stringify(bench.player.record(${index}))`)));
  }
  await page.close();

  const edge = new EdgeRuntime();
  edge.evaluate(script);
  const verifyAtEdge = (run: RecordedRun): Proof =>
    JSON.parse(edge.evaluate(`JSON.stringify(bench.player.verify(${JSON.stringify(run)}))`));
  return [
    figure('Playing time of the bot runs', sum(runs.map(({ seconds }) => seconds)) / 60, 'min'),
    ...verifying('Node', runs, player.verify),
    ...verifying('the edge sandbox', runs, verifyAtEdge),
    ...player.hands.map((hand) => logSize(hand, player.record(hand))),
  ];
}

function verifying(
  where: string,
  runs: readonly RecordedRun[],
  verify: (run: RecordedRun) => Proof,
): Row[] {
  const before = process.cpuUsage();
  const differing = runs.filter(
    (run) => !isDeepStrictEqual(verify(run), { digests: run.digests, outcome: run.outcome }),
  );
  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 1e6 / sum(runs.map(({ seconds }) => seconds));
  return [
    atMost(
      0,
      `Of ${RUNS} runs from Chromium, those that differ in ${where}`,
      differing.length,
      'runs',
    ),
    atMost(2, `CPU time of verifying in ${where}`, 100 * share, '% of playing time'),
  ];
}

/** A run that ends sooner is scaled up. */
function logSize(hand: string, { log, seconds }: RecordedRun): Row {
  const kilobytes = (JSON.stringify(log).length / 1000) * (LONG_RUN_SECONDS / seconds);
  return atMost(60, `Log of ten minutes, ${hand}`, kilobytes, 'kB');
}
