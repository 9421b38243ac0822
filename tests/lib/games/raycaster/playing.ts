import { expect } from 'vitest';
import { NO_INPUT } from '@/lib/games/raycaster/rules/input';
import { simulation } from '@/lib/games/raycaster/rules/run';
import { SEGMENT_STEPS } from '@/lib/platform/runs/segment';
import { runBot } from '@/scripts/raycaster/bot';
import { botSegment } from '@/scripts/raycaster/segments';
import { skipTime } from '@/tests/support/site';

const RUNS = '/api/raycaster/runs';

/** Starts or takes up a run, and plays it through the routes as a page would. */
export async function openRun(client, course, restart = false) {
  const reply = await client.post(RUNS, { course, restart });
  expect(reply.outcome).toBe('200');
  const { id, setup, checkpoint, rulesVersion, segments } = reply.body;
  const state = checkpoint ? simulation.restore(setup, checkpoint) : simulation.start(setup);
  const bot = runBot();
  let index = segments;

  const record = (steps, decide = bot) => ({
    index: index++,
    rulesVersion,
    ...botSegment(state, steps, decide),
  });
  const send = (segment) => client.post(`${RUNS}/${id}/segments`, segment);
  /** Lets the time pass that the steps take. */
  async function play(steps, decide = bot) {
    skipTime((steps * 1000) / 60);
    const answer = await send(record(steps, decide));
    expect(answer.outcome).toBe('200');
    return answer.body.outcome;
  }
  async function playUntil(isThere) {
    let outcome = null;
    while (!outcome && !isThere(state)) {
      outcome = await play(SEGMENT_STEPS);
    }
    return outcome;
  }
  return {
    ...reply.body,
    state,
    record,
    send,
    play,
    playUntil,
    wait: (steps) => play(steps, () => NO_INPUT),
    finish: () => playUntil(() => false),
    giveUp: async () => (await client.post(`${RUNS}/${id}/give-up`, {})).body.outcome,
  };
}
