import { createStore } from 'zustand/vanilla';
import { clientFor } from '@/lib/platform/browser/client';
import { type Failure, isOutage, pause } from '@/lib/platform/browser/http';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { request } from '@/lib/platform/browser/player';
import { serially } from '@/lib/platform/browser/serial';
import type { Scope } from '@/lib/platform/browser/store/device';
import { COPIES } from '@/lib/platform/browser/store/keys';
import { openScope } from '@/lib/platform/browser/store/page';
import { mapOf } from '../content/map-of';
import type { raycasterRoutes } from '../contract';
import { progressOf } from '../progress';
import { startingKit } from '../rules/kit';
import type { Race } from '../rules/race';
import { STEPS_PER_SECOND } from '../rules/state';
import { beginLevel, type World } from '../rules/world';
import { savedGameSchema } from '../save-format';
import { LevelSession } from './level-session';

const client = clientFor<typeof raycasterRoutes>(request);

/** The present try, for a reload. It stays in this browser, and is none of the player's saves. */
const KEPT = `${COPIES}race`;
/** A kill is reported at once, and a walk this often. */
const STEPS_PER_REPORT = 2 * STEPS_PER_SECOND;
const RETRY_MS = 1000;

export interface RaceState {
  /** In milliseconds, once the server has taken the finish. */
  readonly time: number | null;
  readonly failure: Failure | null;
}

/** The player's run in a party's round. */
export class RaceSession extends LevelSession {
  readonly race = createStore<RaceState>(() => ({ time: null, failure: null }));
  protected readonly subject = 'party';
  protected isHeld = false;

  private scope: Scope | undefined;
  private reported = '';

  constructor(
    private readonly id: string,
    signal: AbortSignal,
  ) {
    super(signal);
    this.open();
  }

  /** While the party's sheet is open, and once the round is over. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (isHeld) {
      this.pause();
    } else {
      this.resume();
    }
  }

  confirm(): void {
    if (this.store.getState().phase === 'dead') {
      this.retry();
    } else if (!this.isHeld) {
      this.resume();
    }
  }

  retry(): void {
    const state = this.state();
    this.show(beginLevel(mapOf(state), state), 'playing');
  }

  protected keep(): void {
    this.scope?.set(KEPT, { id: this.id, state: this.state() });
    this.report();
  }

  protected follow({ state, events }: World): void {
    if (state.steps % STEPS_PER_REPORT === 0 || events.some(({ kind }) => kind === 'killed')) {
      this.keep();
    }
  }

  private async open(): Promise<void> {
    this.scope = await openScope('raycaster');
    while (!this.signal.aborted) {
      const reply = await client.get('/api/raycaster/races/{id}', { params: { id: this.id } });
      this.race.setState({ failure: reply.ok ? null : reply });
      if (reply.ok) {
        await this.enter(reply.data);
      }
      if (reply.ok || !isOutage(reply)) {
        return;
      }
      await pause(RETRY_MS);
    }
  }

  private async enter(race: Race): Promise<void> {
    const kept = this.scope?.get(KEPT) as { id?: string; state?: unknown } | undefined;
    const resumed = kept?.id === this.id && savedGameSchema.shape.state.safeParse(kept.state).data;
    const entry = { ...race, entryKit: startingKit(race.level, race.difficulty) };
    if (!resumed) {
      recordPlay({ game: 'raycaster', subject: this.subject, kind: 'started' });
    }
    await this.show(resumed || beginLevel(mapOf(entry), entry), 'playing');
    // The 3-2-1 has stood in for the level's title.
    this.store.setState({ cues: {} });
    this.report();
  }

  /** Sends the latest state, until the server has it. */
  private readonly report = serially(async () => {
    const state = this.store.getState().play?.world.state;
    if (!state) {
      return;
    }
    const { x, y, direction } = state.player;
    const { kills } = progressOf(state);
    const body = { x, y, direction, kills, isFinished: state.outcome === 'won' };
    const gist = [Math.floor(x), Math.floor(y), kills, state.outcome].join();
    if (gist === this.reported) {
      return;
    }
    const params = { id: this.id };
    const reply = await client.put('/api/raycaster/races/{id}/run', { params, body, attempts: 1 });
    this.race.setState(reply.ok ? { ...reply.data, failure: null } : { failure: reply });
    if (reply.ok) {
      this.reported = gist;
    } else if (isOutage(reply) && !this.signal.aborted) {
      await pause(RETRY_MS);
      this.report();
    }
  });
}
