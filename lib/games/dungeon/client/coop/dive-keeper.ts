import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { createStore } from 'zustand/vanilla';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';
import type { Scope } from '@/lib/platform/browser/store/device';
import { COPIES } from '@/lib/platform/browser/store/keys';
import type { Dive } from '../../contract';
import { type Wallet, walletSchema } from '../../coop/accounts';
import { type CoopSave, coopSaveSchema, newCoopSave } from '../../coop/coop-save';
import { takenOver } from '../../coop/takeover';
import { enterFloor, newProfile } from '../../rules/run';
import { RULES_VERSION, type Run } from '../../rules/state';
import { openWorld } from '../../rules/world';
import { runSchema } from '../../run-schema';
import type { Keeper } from './local-side';

const KEPT = `${COPIES}dive`;

const keptSchema = z.object({
  /** Under other rules its floor had other walls. */
  rules: z.literal(RULES_VERSION),
  roomId: z.string(),
  wallet: walletSchema,
  coopSave: z.optional(coopSaveSchema),
  seen: z.optional(runSchema),
});

/** The run as this page last hosted it, or last saw it as the guest. */
type KeptRun = Pick<z.infer<typeof keptSchema>, 'coopSave' | 'seen'>;

/** Keeps a dive for a reload. It stays in this browser, and is none of the player's saves. */
export class DiveKeeper implements Keeper {
  readonly subject = 'party';
  readonly isFirstVisit: boolean;
  readonly status = createStore<SaveStatus>(() => ({
    unsaved: null,
    unread: null,
    setAside: null,
    retry: () => Promise.resolve(),
  }));
  wallet: Wallet;
  /** What a host begins with. */
  readonly opening: CoopSave | undefined;
  private run: KeptRun;

  /** Nothing is written once `signal` has aborted, since another page may have the dive by then. */
  constructor(
    private readonly dive: Dive,
    private readonly scope: Pick<Scope, 'get' | 'set'>,
    private readonly signal: AbortSignal,
  ) {
    const last = keptSchema.safeParse(scope.get(KEPT)).data;
    const kept = last?.roomId === dive.roomId ? last : undefined;
    this.isFirstVisit = !kept;
    this.wallet = kept?.wallet ?? {
      profile: newProfile(),
      booked: { id: nanoid(), souls: 0, extensions: 0 },
    };
    this.run = { coopSave: kept?.coopSave, seen: kept?.seen };
    this.opening = dive.role === 'host' ? this.resume() : undefined;
  }

  nextSeed(): number {
    return this.dive.seed;
  }

  keep(coopSave: CoopSave): void {
    this.run = { coopSave };
  }

  keepSeen(seen: Run): void {
    this.run = { seen };
  }

  /** Wallet and run are one record, so that no reload has the one without the other. */
  book(wallet: Wallet): void {
    this.wallet = wallet;
    if (!this.signal.aborted) {
      this.scope.set(
        KEPT,
        structuredClone({ rules: RULES_VERSION, roomId: this.dive.roomId, wallet, ...this.run }),
      );
    }
  }

  /** The team may have gone deeper than this browser has seen. */
  private resume(): CoopSave {
    const { seed, difficulty, depth } = this.dive;
    const { coopSave, seen } = this.run;
    const resumed =
      coopSave ??
      (seen ? takenOver(seen) : newCoopSave(seed, difficulty, false, this.wallet.profile));
    const hasFallen = (coopSave?.run ?? seen)?.status === 'lost';
    if (depth > resumed.run.depth && !hasFallen) {
      enterFloor(openWorld(resumed.run), depth);
    }
    return resumed;
  }
}
