import { isOutage, pause, type Reply } from '@/lib/platform/browser/http';
import { serially } from '@/lib/platform/browser/serial';
import { openScope } from '@/lib/platform/browser/store/page';
import { SECOND } from '@/lib/platform/time';
import type { Dive } from '../../contract';
import { PATIENCE, RESTART_DELAY } from '../../coop/dive';
import type { Run } from '../../rules/state';
import { client } from './api';
import { DiveKeeper } from './dive-keeper';
import { PairSession } from './pair-session';

/** A new floor is reported at once, and a walk this often. */
const REPORT_GAP = 2 * SECOND;
/** With nothing to report, the team is read this often: a partner may have left the party. */
const READ_GAP = 10 * SECOND;
/** A page whose timer has stood this long was frozen. The partner's silence was its own. */
const FROZEN = 2 * SECOND;

/** The player's part in a party's round, in one role. When that changes, it stops and calls `reopen`. */
export class DiveSession extends PairSession<Dive> {
  private keeper: DiveKeeper | undefined;
  private reported: string | undefined;
  /** These four are by the clock of `local`. */
  private askedAt = Number.NEGATIVE_INFINITY;
  private refreshedAt = 0;
  private waitsSince = 0;
  private lostSince = 0;
  private askedDepth = 0;

  constructor(
    private readonly id: string,
    stunUrls: readonly string[],
    private readonly reopen: () => void,
    signal: AbortSignal,
  ) {
    super(stunUrls, signal);
    this.open();
  }

  /** The round is over. */
  end(): void {
    this.life.abort();
  }

  protected fetchRoom(): Promise<Reply<Dive>> {
    return client.get('/api/dungeon/dives/{id}', { params: { id: this.id } });
  }

  protected override learn(dive: Dive): void {
    const { keeper, local, life } = this;
    if (life.signal.aborted) {
      return;
    }
    if (!keeper || dive.role === this.store.getState().room?.role) {
      super.learn(dive);
      return;
    }
    local?.save();
    life.abort();
    this.reopen();
  }

  protected override refresh(): void {
    super.refresh();
    const { local } = this;
    if (!local || this.life.signal.aborted) {
      return;
    }
    const { now, host } = local;
    const { wait, isOnline } = this.store.getState();
    // A guest who cannot play either must not take the run from a host who does.
    const isWaiting = wait !== null && !document.hidden && (host !== undefined || isOnline);
    const run = host?.world.run;
    this.waitsSince = isWaiting && now - this.refreshedAt < FROZEN ? this.waitsSince : now;
    this.refreshedAt = now;
    this.lostSince = run?.status === 'lost' ? this.lostSince : now;
    if (now - this.waitsSince >= PATIENCE.host) {
      host?.goOnAlone();
    }
    if (now - this.lostSince >= RESTART_DELAY) {
      local.seat?.again?.();
    }
    const depth = run?.depth ?? 0;
    const gap = this.isTakingOver || this.news() !== this.reported ? REPORT_GAP : READ_GAP;
    if (depth !== this.askedDepth || now - this.askedAt >= gap) {
      [this.askedAt, this.askedDepth] = [now, depth];
      this.exchange();
    }
  }

  private get isTakingOver(): boolean {
    const { local } = this;
    return local !== undefined && !local.host && local.now - this.waitsSince >= PATIENCE.guest;
  }

  private get body() {
    const run = this.local?.host?.world.run;
    return { position: run && positionOf(run) };
  }

  private news(): string {
    return JSON.stringify(this.body);
  }

  private readonly exchange = serially(async () => {
    const params = { id: this.id };
    const news = this.news();
    if (this.life.signal.aborted) {
      return;
    }
    if (this.isTakingOver) {
      const reply = await client.post('/api/dungeon/dives/{id}/host', { params, body: {} });
      reply.ok && this.learn(reply.data);
    } else if (news === this.reported) {
      await this.read();
    } else {
      const { body } = this;
      const reply = await client.put('/api/dungeon/dives/{id}', { params, body, attempts: 1 });
      if (reply.ok) {
        this.reported = news;
        this.learn(reply.data);
      }
    }
  });

  private async open(): Promise<void> {
    const { signal } = this.life;
    const scope = await openScope('dungeon');
    let reply = await this.fetchRoom();
    while (!reply.ok && isOutage(reply) && !signal.aborted) {
      await pause(SECOND);
      reply = await this.fetchRoom();
    }
    if (!reply.ok) {
      this.fail(reply);
    } else if (!signal.aborted) {
      this.learn(reply.data);
      this.keeper = new DiveKeeper(reply.data, scope, signal);
      this.begin(reply.data, this.keeper.opening, this.keeper);
    }
  }
}

function positionOf({ depth, floor, heroes }: Run) {
  return {
    depth,
    visitedRooms: floor.visitedRooms,
    heroes: heroes
      .filter(({ isAway }) => !isAway)
      .map(({ x, y }) => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 })),
  };
}
