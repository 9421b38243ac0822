import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coopSaveFormat } from '@/lib/games/dungeon/coop/coop-save';
import { FINAL_DEPTH } from '@/lib/games/dungeon/rules/depth';
import { hasWon } from '@/lib/games/dungeon/rules/run';
import { FIRST_SAVE, soloSave } from '@/lib/games/dungeon/solo-save';
import { parseSave, writeSaveFile } from '@/lib/games/raycaster/client/saves/save-file';
import { resumeWorld } from '@/lib/games/raycaster/rules/resume';
import { saveFormat } from '@/lib/games/raycaster/save-format';
import { envelopeOf, isFromLaterVersion, openEnvelope } from '@/lib/platform/saves/envelope';
import { bossScene } from '../../scripts/dungeon/scenes';
import { sampleSaves } from '../../scripts/fixtures/saves';

const raycaster = saveFormat('current');
const released = JSON.parse(
  readFileSync('tests/upgrades/fixtures/save-raycaster-current-1.json', 'utf8'),
);

/** The state as today's code opens it, had it been saved that many versions of the rules away. */
function under(versionsAway, format, state) {
  const saved = envelopeOf(format, { savedAt: 1, writer: 'test', state });
  const data = JSON.parse(JSON.stringify({ ...saved, rules: saved.rules + versionsAway }));
  return isFromLaterVersion(format, data) ? 'later' : openEnvelope(format, data).state;
}

test('a dungeon floor of earlier rules starts again, with everything carried', () => {
  const { world, hero } = bossScene(5);
  const solo = { ...FIRST_SAVE, records: { easy: 5 }, run: world.run };
  for (const [format, state] of [
    [soloSave, solo],
    [coopSaveFormat('a'), { run: world.run, bases: [] }],
  ]) {
    const [boss] = world.run.floor.monsters;
    expect(under(0, format, state).run.floor.monsters[0].health).toBe(boss.health);
    const { run, ...rest } = under(-1, format, state);
    expect(run).toMatchObject({
      depth: 5,
      heroes: [{ hands: hero.hands, bag: hero.bag, profile: hero.profile }],
    });
    expect(run.floor.monsters[0].health).toBe(boss.maxHealth);
    expect(state).toMatchObject(rest);
    expect(under(1, format, state)).toBe('later');
  }
});

test('a dungeon run that was won stays won', () => {
  const { run } = bossScene(FINAL_DEPTH).world;
  run.floor.monsters = [];
  expect(hasWon(under(-1, soloSave, { ...FIRST_SAVE, run }).run)).toBe(true);
});

test('a raycaster level of earlier rules starts again with the kit, from a slot or a file', () => {
  const { state: present } = sampleSaves().find(({ game }) => game === 'raycaster').data;
  const { state } = present;
  const save = {
    ...present,
    state: { ...state, steps: 500, player: { ...state.player, score: 1234 } },
  };
  const file = JSON.parse(writeSaveFile(save));
  const fromFile = (versionsAway) =>
    parseSave(JSON.stringify({ ...file, rules: file.rules + versionsAway }));

  for (const open of [(versionsAway) => under(versionsAway, raycaster, save), fromFile]) {
    expect(resumeWorld(open(0).state).state.steps).toBe(500);
    expect(resumeWorld(open(-1).state).state).toMatchObject({
      steps: 0,
      level: state.level,
      player: { score: 1234 },
    });
  }
  expect([under(1, raycaster, save), fromFile(1)]).toEqual(['later', { problem: 'newer' }]);
});

test("the first release's raycaster save opens on its level, with all that was carried", () => {
  const { level, variant, difficulty, player } = released.state.state;
  const { health, weapon, weapons, ammo, score } = player;
  const file = JSON.stringify({ game: 'raycaster', format: 1, save: released.state });
  for (const { state } of [openEnvelope(raycaster, released).state, parseSave(file)]) {
    expect(resumeWorld(state).state).toMatchObject({
      ...{ level, variant, difficulty, steps: 0 },
      player: { health, weapon, weapons, ammo, score },
    });
  }
});

test('a raycaster level that was won keeps its result', () => {
  const won = { ...released.state, state: { ...released.state.state, outcome: 'won', steps: 500 } };
  expect(resumeWorld(under(-1, raycaster, won).state).state).toMatchObject({
    outcome: 'won',
    steps: 500,
  });
});
