import type { Recording } from '@/lib/engine/outcome';
import { Playback } from '@/lib/platform/runs/playback';
import { Tile } from '../content/types';
import { switchesLeft } from '../rules/aims';
import { distanceBetween } from '../rules/movement';
import { type RunSetup, type RunState, simulation } from '../rules/run';
import { type Body, enemiesLeftIn } from '../rules/state';
import { type Task, taskOf } from './hud';

/** What the picture needs of a ghost. */
export interface GhostPose extends Body {
  readonly isWalking: boolean;
}

/** An earlier run, played beside the player's in a world of its own. */
export class Ghost {
  /** Undefined while it lies fallen, and once it is out. */
  pose: GhostPose | undefined;
  private readonly playback: Playback<RunSetup, RunState>;

  constructor(recording: Recording) {
    this.playback = new Playback(simulation, recording);
  }

  /** Null once it is out. */
  get task(): Task | null {
    const { world } = this.playback.state;
    return world.state.outcome === 'won' ? null : taskOf(world);
  }

  /** The levers that it has still to pull where they are the aim, and elsewhere its enemies. */
  get left(): number {
    const { world } = this.playback.state;
    return world.map.aim === 'levers'
      ? switchesLeft(world, Tile.LEVER).length
      : enemiesLeftIn(world.state.enemies);
  }

  /** Goes to where it was after this many steps of its run. */
  keepUp(steps: number): void {
    const { playback, pose } = this;
    playback.seek(steps);
    const { player, outcome } = playback.state.world.state;
    const { x, y, direction } = player;
    const isWalking = pose !== undefined && distanceBetween(pose, player) > 0;
    const isThere = outcome === 'playing' && steps <= playback.length;
    this.pose = isThere ? { x, y, direction, isWalking } : undefined;
  }
}
