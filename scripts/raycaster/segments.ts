import { type RunState, simulation } from '@/lib/games/raycaster/rules/run';
import { digestOf } from '@/lib/platform/runs/digest';
import { packSegment } from '@/lib/platform/runs/segment';
import { runBot } from './bot';

/** Plays up to this many steps, and gives them as a page would hand them in. */
export function botSegment(run: RunState, steps: number, decide = runBot()) {
  const entries = [];
  while (entries.length < steps && !simulation.isOver(run)) {
    const command = decide(run);
    simulation.step(run, command);
    entries.push({ command });
  }
  return { data: packSegment(simulation, entries), digest: digestOf(simulation.save(run)) };
}
