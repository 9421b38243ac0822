// What outlasts a run, and how two saves of one player are added up.
import { joinCodices } from './codex';
import { BLUEPRINT_IDS } from './content/blueprints';
import { CLASS_IDS } from './content/classes';
import { DIFFICULTY_IDS } from './content/difficulties';
import { MAX_EXTENSIONS } from './rules/items/bag';
import type { SoloSave } from './solo-save';

/** The tallies of this many co-op rooms are kept. */
export const MOST_TALLIES = 100;

type Tallies = NonNullable<SoloSave['booked']>;

export function mergeGains(base: SoloSave | undefined, mine: SoloSave, theirs: SoloSave): SoloSave {
  const counter = (name: 'souls' | 'extensions') =>
    Math.max(0, addUp(base?.profile[name], mine.profile[name], theirs.profile[name]));
  const known = new Set([...mine.profile.blueprints, ...theirs.profile.blueprints]);
  const unlocked = new Set([...mine.profile.classes, ...theirs.profile.classes]);
  // Of two new choices of a hero, the dearer stands.
  const choices = [mine, theirs]
    .map(({ profile }) => profile.classId)
    .filter((id) => id !== base?.profile.classId);
  const profile = {
    souls: counter('souls'),
    blueprints: BLUEPRINT_IDS.filter((id) => known.has(id)),
    extensions: Math.min(counter('extensions'), MAX_EXTENSIONS),
    classes: CLASS_IDS.filter((id) => unlocked.has(id)),
    classId: CLASS_IDS.findLast((id) => choices.includes(id)) ?? mine.profile.classId,
  };
  const records = DIFFICULTY_IDS.filter((id) => id in mine.records || id in theirs.records).map(
    (id) => [id, Math.max(mine.records[id] ?? 0, theirs.records[id] ?? 0)],
  );
  const { run } = mine;
  return {
    ...mine,
    profile,
    codex: joinCodices(mine.codex, theirs.codex),
    records: Object.fromEntries(records),
    coopRecord: Math.max(mine.coopRecord ?? 0, theirs.coopRecord ?? 0) || mine.coopRecord,
    // The hero of a run carries the profile too.
    run: run && { ...run, heroes: run.heroes.map((hero) => ({ ...hero, profile })) },
    booked: theirs.booked
      ? mergeTallies(base && (base.booked ?? {}), mine.booked ?? {}, theirs.booked)
      : mine.booked,
  };
}

function addUp(base: number | undefined, mine: number, theirs: number): number {
  return base === undefined ? Math.max(mine, theirs) : mine + theirs - base;
}

/** A room's tally moves along with the souls that it has brought, or they would be booked again. */
function mergeTallies(base: Tallies | undefined, mine: Tallies, theirs: Tallies): Tallies {
  const merged = Object.entries({ ...theirs, ...mine }).map(([roomId, tally]) => {
    const [other, before] = [theirs[roomId], base?.[roomId]];
    if (!mine[roomId] || !other) {
      return [roomId, tally];
    }
    if (other.id !== tally.id) {
      return [roomId, before?.id === tally.id ? other : tally];
    }
    const start = before?.id === tally.id ? before : undefined;
    const counter = (name: 'souls' | 'extensions' | 'asked') =>
      addUp(base && (start?.[name] ?? 0), tally[name] ?? 0, other[name] ?? 0);
    const asked =
      (tally.asked ?? other.asked) === undefined ? {} : { asked: Math.max(0, counter('asked')) };
    return [
      roomId,
      { id: tally.id, souls: counter('souls'), extensions: counter('extensions'), ...asked },
    ];
  });
  return Object.fromEntries(merged.slice(-MOST_TALLIES));
}
