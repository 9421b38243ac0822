import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { createStore } from 'zustand/vanilla';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';
import type { Scope } from '@/lib/platform/browser/store/device';
import { COPIES } from '@/lib/platform/browser/store/keys';
import type { Dive } from '../../contract';
import { type Wallet, walletSchema } from '../../coop/accounts';
import { type CoopSave, coopSaveSchema, newCoopSave } from '../../coop/coop-save';
import { newProfile } from '../../rules/run';
import type { Keeper } from './local-side';

const KEPT = `${COPIES}dive`;

const keptSchema = z.object({
  roomId: z.string(),
  wallet: walletSchema,
  coopSave: z.optional(coopSaveSchema),
});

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
  /** Only a host has one. */
  coopSave: CoopSave | undefined;

  /** Nothing is written once `signal` has aborted, since another page may have the dive by then. */
  constructor(
    private readonly dive: Dive,
    private readonly scope: Pick<Scope, 'get' | 'set'>,
    private readonly signal: AbortSignal,
  ) {
    const { roomId, role, seed, difficulty } = dive;
    const last = keptSchema.safeParse(scope.get(KEPT)).data;
    const kept = last?.roomId === roomId ? last : undefined;
    this.isFirstVisit = !kept;
    this.wallet = kept?.wallet ?? {
      profile: newProfile(),
      booked: { id: nanoid(), souls: 0, extensions: 0 },
    };
    if (role === 'host') {
      this.coopSave = kept?.coopSave ?? newCoopSave(seed, difficulty, false, this.wallet.profile);
    }
  }

  nextSeed(): number {
    return this.dive.seed;
  }

  keep(coopSave: CoopSave | undefined): void {
    this.coopSave = coopSave;
  }

  /** Wallet and run are one record, so that no reload has the one without the other. */
  book(wallet: Wallet): void {
    this.wallet = wallet;
    if (!this.signal.aborted) {
      const { dive, coopSave } = this;
      this.scope.set(KEPT, structuredClone({ roomId: dive.roomId, wallet, coopSave }));
    }
  }
}
