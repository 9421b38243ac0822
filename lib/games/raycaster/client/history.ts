import * as z from 'zod/mini';
import { createRandom } from '@/lib/engine/random';
import { type Owner, ownerOfCopies, request } from '@/lib/platform/browser/player';
import { readJson, storage } from '@/lib/platform/browser/storage';
import { VARIANT_COUNT } from '../content/campaign';
import {
  chooseVariant,
  type MapHistoryEntry,
  mergeHistories,
  recordEntry,
} from '../rules/rotation';
import { levelField, timeField } from '../save-format';

const historySchema = z.array(
  z.object({
    level: levelField,
    variant: z.int().check(z.gte(0), z.lt(VARIANT_COUNT)),
    timestamp: timeField.check(z.multipleOf(1)),
  }),
);

/** Which maps the player has seen: kept in the browser, and merged with the server's list. */
export class MapHistory {
  private owner: Owner | undefined;

  /** A missing or damaged history counts as empty. */
  get entries(): MapHistoryEntry[] {
    const owners = [this.owner, ...(this.owner?.formerly ?? [])];
    return mergeHistories(
      ...owners.map((owner) => historySchema.safeParse(readJson(keyOf(owner))).data ?? []),
    );
  }

  async load(): Promise<void> {
    this.owner = await ownerOfCopies('raycaster');
    await this.sync();
  }

  /** Chooses the variant to play, and records it. */
  enter(level: number): number {
    const now = Date.now();
    const variant = chooseVariant(this.entries, level, createRandom(now, 'rotation'));
    this.store(recordEntry(this.entries, level, variant, now));
    this.sync();
    return variant;
  }

  /** Sends the whole list, so whatever an outage held back goes along the next time. */
  async sync(): Promise<void> {
    const reply = await request<MapHistoryEntry[]>('PUT', '/api/raycaster/history', {
      body: this.entries,
      playerId: this.owner?.id,
      resetCount: this.owner?.resetCount,
      attempts: 1,
      timeoutMs: 4000,
    });
    this.store(mergeHistories(this.entries, reply.ok ? reply.data : []));
  }

  private store(entries: readonly MapHistoryEntry[]): void {
    storage.setItem(keyOf(this.owner), JSON.stringify(entries));
  }
}

/** The value is the bare list, so its format version and its owner are in the key. */
function keyOf(owner: Pick<Owner, 'id' | 'resetCount'> | undefined): string {
  return `spielkiste.raycaster.history.v1.${owner?.id}.${owner?.resetCount}`;
}
