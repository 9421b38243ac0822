import * as z from 'zod/mini';
import type { GameName } from '../game-names';

/** One kind of save of one game. */
export interface SaveFormat<State> {
  readonly game: GameName;
  readonly slot: string;
  /** Raise it when the state's shape changes, and keep `parse` able to read every older one. */
  readonly version: number;
  /** The state in today's shape, or undefined if it is damaged. */
  parse(state: unknown, version: number): State | undefined;
}

const envelopeSchema = z.object({
  format: z.int(),
  /** Milliseconds since 1970. Of two clashing saves, the later one is played on. */
  savedAt: z.number(),
  /** Names the page that wrote it, so that it can tell its own lost write from a clash. */
  writer: z.string(),
  state: z.unknown(),
});

/** What our own clients store as a save's `data`. */
export type Envelope = z.infer<typeof envelopeSchema>;

/** Undefined if the save is damaged, or from a later version of the game. */
export function openEnvelope<State>(format: SaveFormat<State>, data: unknown) {
  const envelope = envelopeSchema.safeParse(data).data;
  if (!envelope || envelope.format > format.version) {
    return undefined;
  }
  const state = format.parse(envelope.state, envelope.format);
  return state === undefined ? undefined : { envelope, state };
}
