// What outlasts a run, and how two saves of one player are added up.
import { DIFFICULTY_IDS } from './content/difficulties';
import type { Profile } from './rules/state';
import type { SoloSave } from './solo-save';

/** `own` with the gains of `other` added, less those of an earlier state that were `counted`. */
export function addGains(own: SoloSave, other: SoloSave, counted: SoloSave | undefined): SoloSave {
  const newSouls = other.profile.souls - (counted?.profile.souls ?? 0);
  const records = DIFFICULTY_IDS.map((difficulty) => [
    difficulty,
    Math.max(own.records[difficulty] ?? 0, other.records[difficulty] ?? 0),
  ]).filter(([, depth]) => depth);
  const run = own.run ?? (counted ? null : other.run);
  const coopRecord = Math.max(own.coopRecord ?? 0, other.coopRecord ?? 0);
  const booked = addTallies(own.booked, other.booked, counted?.booked);
  return withProfile(
    { ...own, run, coopRecord, booked, records: Object.fromEntries(records) },
    {
      souls: Math.max(0, own.profile.souls + newSouls),
      blueprints: [...new Set([...own.profile.blueprints, ...other.profile.blueprints])],
      extensions: Math.max(own.profile.extensions, other.profile.extensions),
    },
  );
}

export function withRunOf(own: SoloSave, other: SoloSave): SoloSave {
  return withProfile({ ...own, run: other.run, difficulty: other.difficulty }, own.profile);
}

type Tallies = NonNullable<SoloSave['booked']>;

/** A room's tally moves along with the souls that it has brought, or they would be booked again. */
function addTallies(own: Tallies = {}, other: Tallies = {}, counted: Tallies = {}): Tallies {
  const added = Object.entries(other).map(([roomId, theirs]) => {
    const mine = own[roomId];
    if (mine?.id !== theirs.id) {
      return [roomId, mine ?? theirs];
    }
    const souls = mine.souls + theirs.souls - (counted[roomId]?.souls ?? 0);
    return [roomId, { ...mine, souls, extensions: Math.max(mine.extensions, theirs.extensions) }];
  });
  return { ...own, ...Object.fromEntries(added) };
}

/** The hero of a run carries the profile too. */
function withProfile(save: SoloSave, profile: Profile): SoloSave {
  const { run } = save;
  return {
    ...save,
    profile,
    run: run && { ...run, heroes: run.heroes.map((hero) => ({ ...hero, profile })) },
  };
}
