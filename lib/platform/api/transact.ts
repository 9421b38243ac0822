import { commit, type Statement } from '@/db/commit';
import { LOST_RACE, retryLostRaces } from './race';
import { Refusal } from './refusal';

/** What a request changes. */
export interface Effects {
  /** One batch, all or none. Guard those that rest on what was read, and add the receipt. */
  readonly writes?: readonly Statement[];
  /** Runs once the writes are stored, and never for an attempt that lost a race. */
  publish?(): unknown;
}

/** The answer may be a refusal that has effects all the same, such as a settled deadline. */
export interface Decision<Answer> extends Effects {
  /** Taken last, so a getter can put the time of sending into it. */
  readonly answer: Answer | Refusal;
}

interface Steps<Stored, State, Answer> {
  /** Through `caller.read`, which also finds out whether the request is a repeat. */
  read(): Promise<Stored | Refusal>;
  /** Applies the deadlines that have passed. What has none is decided on as it was read. */
  settle?(stored: Stored, now: number): State;
  decide(
    state: State,
    now: number,
  ): Decision<Answer> | Refusal | Promise<Decision<Answer> | Refusal>;
}

/**
 * Reads, settles, decides, commits and publishes. If another request changed the same rows first,
 * nothing is written, and it starts again with the read. Without writes there is no commit.
 */
export function transact<Stored, Answer, State = Stored>({
  read,
  settle,
  decide,
}: Steps<Stored, State, Answer>): Promise<Answer | Refusal> {
  return retryLostRaces<Answer | Refusal>(async () => {
    const stored = await read();
    if (stored instanceof Refusal) {
      return stored;
    }
    const now = Date.now();
    const decision = await decide(settle ? settle(stored, now) : (stored as unknown as State), now);
    if (decision instanceof Refusal) {
      return decision;
    }
    if (!(await commit(decision.writes ?? []))) {
      return LOST_RACE;
    }
    await decision.publish?.();
    return decision.answer;
  });
}
