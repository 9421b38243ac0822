import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODEX_IDS } from '@/lib/games/dungeon/codex';
import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import { CLASS_IDS } from '@/lib/games/dungeon/content/classes';
import { MAX_EXTENSIONS } from '@/lib/games/dungeon/rules/items/bag';
import { soloSave } from '@/lib/games/dungeon/solo-save';

const tally = fc.record({ id: fc.constant('t'), souls: fc.nat(99), extensions: fc.nat(2) });
const saves = fc.record({
  profile: fc.record({
    souls: fc.nat(999),
    blueprints: fc.subarray([...BLUEPRINT_IDS]),
    extensions: fc.nat(MAX_EXTENSIONS),
    classes: fc.subarray(CLASS_IDS),
    classId: fc.constantFrom(...CLASS_IDS),
  }),
  codex: fc.subarray([...CODEX_IDS]),
  difficulty: fc.constant('easy'),
  records: fc.record({ easy: fc.nat(25), hard: fc.nat(25) }, { requiredKeys: [] }),
  coopRecord: fc.nat(25),
  run: fc.constant(null),
  booked: fc.record({ a: tally, b: tally }, { requiredKeys: [] }),
});
const sorted = (save) => ({
  ...save,
  profile: { ...save.profile, blueprints: save.profile.blueprints.toSorted() },
});

test("the dungeon's merge gives a valid save, and the same gains from either side", () => {
  fc.assert(
    fc.property(fc.option(saves, { nil: undefined }), saves, saves, (base, mine, theirs) => {
      const merged = soloSave.merge(base, mine, theirs);
      expect(soloSave.parse(merged)).toEqual(merged);
      expect(sorted(merged)).toEqual(sorted(soloSave.merge(base, theirs, mine)));
    }),
  );
});

test('it loses no hero and no entry of the codex', () => {
  fc.assert(
    fc.property(fc.option(saves, { nil: undefined }), saves, saves, (base, mine, theirs) => {
      const { profile, codex } = soloSave.merge(base, mine, theirs);
      expect(new Set(codex)).toEqual(new Set([...mine.codex, ...theirs.codex]));
      expect(new Set(profile.classes)).toEqual(
        new Set([...mine.profile.classes, ...theirs.profile.classes]),
      );
    }),
  );
});

test('it needs no more of the base than its counters', () => {
  fc.assert(
    fc.property(saves, saves, saves, (base, mine, theirs) => {
      expect(soloSave.merge(soloSave.countersOf(base), mine, theirs)).toEqual(
        soloSave.merge(base, mine, theirs),
      );
    }),
  );
});

test('a side that has changed nothing adds nothing, with a base or without', () => {
  fc.assert(
    fc.property(saves, saves, (base, other) => {
      const grown = soloSave.merge(undefined, other, base);
      expect(soloSave.merge(base, grown, base)).toEqual(grown);
      expect(soloSave.merge(undefined, grown, base)).toEqual(grown);
    }),
  );
});
