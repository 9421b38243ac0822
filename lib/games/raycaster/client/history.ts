import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { createRandom } from '@/lib/engine/random';
import { pause } from '@/lib/platform/browser/http';
import { LOAD_WAIT } from '@/lib/platform/browser/save-slot';
import type { Scope } from '@/lib/platform/browser/store/device';
import { COPIES } from '@/lib/platform/browser/store/keys';
import { openScope } from '@/lib/platform/browser/store/page';
import { VARIANT_COUNT } from '../content/campaign';
import type { raycasterRoutes } from '../contract';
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

const PATH = '/api/raycaster/history';
const QUEUE = 'history';
const COPY = COPIES + QUEUE;

const clientOf = (scope: Scope) => scope.clientFor<typeof raycasterRoutes>();

/** Which maps the player has seen: the server's list, and the entries that are on their way. */
export class MapHistory {
  private scope: Scope | undefined;

  /** A missing or damaged list counts as empty. */
  get entries(): MapHistoryEntry[] {
    const unsent = this.scope?.pending(QUEUE).map(({ body }) => body) ?? [];
    return mergeHistories(
      ...[this.scope?.get(COPY), ...unsent].map((list) => historySchema.safeParse(list).data ?? []),
    );
  }

  async load(): Promise<void> {
    this.scope = await openScope('raycaster');
    await Promise.race([this.read(this.scope), pause(LOAD_WAIT)]);
  }

  /** Chooses the variant to play, and records it. */
  enter(level: number): number {
    const now = Date.now();
    const variant = chooseVariant(this.entries, level, createRandom(now, 'rotation'));
    const body = recordEntry(this.entries, level, variant, now);
    const write = { queue: QUEUE, id: nanoid(), sequence: 1, answerTo: COPY };
    this.scope?.enqueue({ ...write, ...clientOf(this.scope).plan.put(PATH, { body }) });
    this.scope?.flush(QUEUE);
    return variant;
  }

  private async read(scope: Scope): Promise<void> {
    const reply = await clientOf(scope).get(PATH);
    if (reply.ok) {
      scope.set(COPY, mergeHistories(this.entries, reply.data));
    }
  }
}
