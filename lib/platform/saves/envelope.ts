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
  /** The game's `RULES_VERSION`. */
  readonly rulesVersion: number;
  /** Lets a run that was saved under earlier rules go on under today's. Results must stand. */
  adapt?(state: State): State;

  /**
   * Joins two states that grew from `base`, and keeps the run of `mine`. Sets join, records take
   * the best, and counters add their differences, or without a base take the larger value.
   */
  merge(base: State | undefined, mine: State, theirs: State): State;
  /** The part that cannot be joined with another, and so can clash. Null if none is in progress. */
  runOf(state: State): object | null;
  /** For a format with counters: the least state that `merge` needs as its base. */
  countersOf?(state: State): State;
  /** What a player has before their first save. It does not count as earned. */
  readonly initial?: State;
}

/** How our pages name themselves as writers. The number rises with each state that a page saves. */
export const PAGE_WRITER = /^(page-[\w-]+)\.(\d+)$/;

const envelopeSchema = z.object({
  format: z.int(),
  rules: z._default(z.int(), 1),
  /** When the run was last played, in milliseconds since 1970. */
  savedAt: z.number(),
  /** Names the page that played the run. */
  writer: z.string(),
  state: z.unknown(),
});

/** What our own pages store as a save's `data`. */
export type Envelope = z.infer<typeof envelopeSchema>;

export interface Save<State> extends Pick<Envelope, 'savedAt' | 'writer'> {
  readonly state: State;
}

/** Undefined if the save is damaged, or from a later version of the game. */
export function openEnvelope<State>(
  format: SaveFormat<State>,
  data: unknown,
): Save<State> | undefined {
  const envelope = envelopeSchema.safeParse(data).data;
  if (!envelope || isLater(envelope, format)) {
    return undefined;
  }
  const { savedAt, writer } = envelope;
  const state = format.parse(envelope.state, envelope.format);
  if (state === undefined) {
    return undefined;
  }
  const adapted = envelope.rules < format.rulesVersion ? format.adapt?.(state) : undefined;
  return { savedAt, writer, state: adapted ?? state };
}

/** Such a save is not damaged, and nothing may replace it. */
export function isFromLaterVersion(format: SaveFormat<unknown>, data: unknown): boolean {
  const envelope = envelopeSchema.safeParse(data).data;
  return envelope !== undefined && isLater(envelope, format);
}

function isLater({ format, rules }: Envelope, { version, rulesVersion }: SaveFormat<unknown>) {
  return format > version || rules > rulesVersion;
}

export function envelopeOf<State>(format: SaveFormat<State>, save: Save<State>): Envelope {
  return { format: format.version, rules: format.rulesVersion, ...save };
}
