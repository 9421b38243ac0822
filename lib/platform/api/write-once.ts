import type { Statement } from '@/db/commit';
import type { Caller } from './caller';
import { Refusal } from './refusal';
import { transact } from './transact';

/** `transact` for a write whose answer is `{}`: commits what `plan` decides, once per `Idempotency-Key`. */
export function writeOnce(caller: Caller, plan: () => Promise<Statement[] | Refusal>) {
  return transact({
    read: () => caller.read(),
    async decide() {
      const statements = caller.earlier ? [] : await plan();
      if (caller.earlier) {
        return { answer: {} };
      }
      return statements instanceof Refusal
        ? statements
        : { answer: {}, writes: [...statements, ...caller.receipt()] };
    },
  });
}
