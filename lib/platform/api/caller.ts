import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { sql } from 'drizzle-orm';
import type { BatchResponse } from 'drizzle-orm/batch';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { type Fill, precompile } from '@/db/precompile';
import { receipts } from '@/db/schema/platform';
import type { Player } from '../players/contract';
import { playerObject, type Session } from '../players/session';
import { noteVisit, VISIT_PRECISION } from '../players/visits';
import { type Terms, turnAway } from './admission';
import { type Refusal, refusals } from './refusal';
import type { RequestContext } from './request-context';

interface Standing extends Record<string, unknown> {
  readonly player: Player;
  readonly receipt: { readonly fingerprint: string; readonly result: unknown } | null;
  readonly closure: string | null;
  readonly isNewVisit: boolean;
}

const selectStanding = precompile((value: Fill<'playerId' | 'token' | 'key' | 'game' | 'now'>) =>
  db().execute<Standing>(sql`
    select ${playerObject(value('now'))} as player,
      (select json_build_object('fingerprint', fingerprint, 'result', result) from receipts
        where player_id = players.id and key = ${value('key')}) as receipt,
      (select note from closed_games where game = ${value('game')}) as closure,
      sessions.updated_at < ${value('now')}::timestamptz
        - ${sql.raw(`interval '${VISIT_PRECISION} ms'`)} as "isNewVisit"
    from sessions join players on players.id = sessions.player_id
    where token = ${value('token')} and player_id = ${value('playerId')}
      and expires_at > ${value('now')}`),
);

const insertReceipt = precompile((value: Fill<keyof typeof receipts.$inferInsert>) =>
  db()
    .insert(receipts)
    .values({
      playerId: value('playerId'),
      key: value('key'),
      fingerprint: value('fingerprint'),
      result: value('result'),
      createdAt: value('createdAt'),
    }),
);

/** Carries a refusal that the kit found in the middle of a handler's query out to the kit. */
export class Interruption extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/**
 * The player behind a request with a correctly signed cookie. Whether the session still stands, and
 * whether the player is let in, is asked together with the handler's first read, which saves a
 * round trip. So a handler reads (or calls `identify`) before it writes.
 */
export class Caller {
  /** After `read`: set if this request's `Idempotency-Key` has already taken effect. */
  earlier: { readonly result: unknown } | undefined;

  private player: Player | undefined;
  private fingerprint = '';

  constructor(
    readonly request: RequestContext,
    readonly session: Session,
    /** What was asked for, to tell a repeat from another request under the same key. */
    private readonly asked: { readonly path: string; readonly body: unknown },
    private readonly terms: Terms,
  ) {}

  get playerId(): string {
    return this.session.playerId;
  }

  /** Runs the queries in one round trip, with the session check and the look for a receipt. */
  async read<Queries extends readonly Statement[]>(...queries: Queries) {
    const { results } = await this.load(queries);
    return results as BatchResponse<Queries>;
  }

  async identify(): Promise<Player> {
    return this.player ?? (await this.load([])).player;
  }

  /**
   * Statements that record this request as done, to be committed together with its effect.
   * A second request with the same key then loses the race, and finds `earlier` on reading again.
   */
  receipt(result: unknown = null): Statement[] {
    const { playerId, fingerprint } = this;
    const key = this.request.idempotencyKey;
    if (!this.player) {
      throw new Error('A handler must read before it writes.');
    }
    if (!key) {
      return [];
    }
    return [insertReceipt({ playerId, key, fingerprint, result, createdAt: Date.now() })];
  }

  private async load(queries: readonly Statement[]) {
    const [{ rows }, ...results] = await db().batch([this.selectPlayerAndReceipt(), ...queries]);
    const [found] = rows;
    if (!found) {
      throw new Interruption(refusals.not_signed_in);
    }
    if (found.isNewVisit) {
      await noteVisit(this.session);
    }
    const { player, receipt, closure } = found;
    const refusal = turnAway(player, closure, this.terms, this.request.language);
    if (refusal) {
      throw new Interruption(refusal);
    }
    if (this.request.idempotencyKey) {
      this.fingerprint ||= bytesToHex(sha256(JSON.stringify(this.asked)));
    }
    if (receipt && receipt.fingerprint !== this.fingerprint) {
      throw new Interruption(refusals.idempotency_key_reused);
    }

    this.player = player;
    this.earlier = receipt ?? undefined;
    return { player, results: results as unknown[] };
  }

  private selectPlayerAndReceipt() {
    const { playerId, token } = this.session;
    const { game = '', isPlay } = this.terms;
    // No receipt has an empty key, and no game an empty name.
    const key = this.request.idempotencyKey ?? '';
    const now = new Date().toISOString();
    return selectStanding({ playerId, token, key, game: isPlay ? game : '', now });
  }
}
