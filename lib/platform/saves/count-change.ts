// A page does not overwrite a save. It sends a change: the state that it began with, and the one
// that it has now. The server remembers how much of each change it has counted, so a change may be
// sent any number of times, by any tab, and grow in between.
import type { Change, Counted } from './contract';
import {
  envelopeOf,
  isFromLaterVersion,
  openEnvelope,
  PAGE_WRITER,
  type Save,
  type SaveFormat,
} from './envelope';
import { baseOf, fingerprint, reconcile } from './reconcile';

interface Stored {
  readonly playerId: string;
  readonly revision: number;
  readonly data: unknown;
  /** How much of this same change is in the save already. */
  readonly earlier: Counted | undefined;
}

/** What a change makes of a stored save, or why it makes nothing of it. */
export function countChange<State>(
  format: SaveFormat<State>,
  stored: Stored,
  change: Change & { readonly id: string },
  now: number,
) {
  const { data, earlier } = stored;
  if (earlier && earlier.sequence >= change.sequence) {
    return 'repeat';
  }
  if ([data, change.data].some((each) => isFromLaterVersion(format, each))) {
    return 'newer';
  }
  const sent = openEnvelope(format, change.data);
  if (!sent) {
    return 'unreadable';
  }
  // By the server's clock, since the sender's may be wrong.
  const mine = { ...sent, savedAt: now - Math.max(0, change.sentAt - sent.savedAt) };
  const theirs = openEnvelope(format, data);
  const grewFromTheirs = theirs && isAncestor(theirs, stored, sent, change);
  const wholeCopyBase = grewFromTheirs ? baseOf(format, theirs.state) : undefined;
  const base = change.base ? (earlier?.base ?? change.base) : wholeCopyBase;
  const { kept, loser } = reconcile(format, base, { mine, theirs }, 'later');
  return {
    data: envelopeOf(format, kept),
    counted: { id: change.id, sequence: change.sequence, base: baseOf(format, mine.state) },
    loser: loser && { save: loser, isSender: loser === mine, mark: markOf(loser) },
    replacesDamaged: data !== null && !theirs,
  };
}

/** A page's later state takes the place of its earlier one, so two tabs cannot fill the list. */
function markOf(loser: Save<unknown>): string {
  return fingerprint(PAGE_WRITER.exec(loser.writer)?.[1] ?? loser).slice(0, 8);
}

/** A copy that names no base has one all the same if it grew from the very save that is stored. */
function isAncestor(theirs: Save<unknown>, stored: Stored, sent: Save<unknown>, change: Change) {
  const { base, grewFrom } = change;
  const wasRead = grewFrom?.playerId === stored.playerId && grewFrom.revision === stored.revision;
  const isOwnUpload = theirs.writer === sent.writer && theirs.savedAt <= sent.savedAt;
  return !base && (wasRead || isOwnUpload);
}

/** For two states under one mark. A page's changes can overtake each other. */
export function supersedes(loser: Save<unknown>, waiting: Save<unknown> | undefined): boolean {
  const numberOf = (save?: Save<unknown>) => Number(PAGE_WRITER.exec(save?.writer ?? '')?.[2] ?? 0);
  return numberOf(loser) >= numberOf(waiting);
}
