import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MAX_FILE_BYTES,
  parseSave,
  readSaveFile,
  writeSaveFile,
} from '@/lib/games/raycaster/client/saves/save-file';
import { LEVELS } from '@/lib/games/raycaster/content/levels';
import { isFree, PLAYER_RADIUS } from '@/lib/games/raycaster/rules/movement';
import { resumeWorld } from '@/lib/games/raycaster/rules/resume';
import { saveFormat } from '@/lib/games/raycaster/save-format';
import { hold } from './scenes';

const OLD_SAVE = readFileSync(new URL('old-save.json', import.meta.url), 'utf8');
const read = (text) => readSaveFile(new Blob([text]));
const exported = writeSaveFile(parseSave(OLD_SAVE));

test.each([0, 1, 2, 3, 4, 5, 6])(
  'an old save of level %i opens whole on the first variant',
  (level) => {
    const save = parseSave(OLD_SAVE.replace(/("currentLevel":\s*)2/, `$1${level}`));
    const world = resumeWorld(save.state);
    expect(save.name).toBe('spielstand1');
    expect(world.map).toBe(LEVELS[level]);
    expect(world.state.difficulty).toBe('NORMAL');
    expect(world.state.player).toMatchObject({
      health: 62.5,
      weapon: 'MACHINE_PISTOL',
      weapons: ['KNIFE', 'PISTOL', 'MACHINE_PISTOL'],
      ammo: { PISTOL: 134, MACHINE_PISTOL: 88 },
      score: 1700,
    });
    expect(isFree(world, world.state.player, PLAYER_RADIUS)).toBe(true);
  },
);

test('a byte order mark, indentation and CRLF change nothing', async () => {
  const windows = `\ufeff${JSON.stringify(JSON.parse(OLD_SAVE), null, 2).replaceAll('\n', '\r\n')}`;
  expect(await read(windows)).toEqual(await read(OLD_SAVE));
});

test('an exported game comes back as it was', async () => {
  const world = resumeWorld(parseSave(OLD_SAVE).state);
  hold(world, { forward: 1, uses: true, fires: true }, 4);
  const save = { name: 'Käse „1“', savedAt: 7, state: world.snapshot() };
  expect(await read(writeSaveFile(save))).toEqual(save);
});

test.each([
  ['an empty file', ' \n', { problem: 'empty' }],
  ['a huge file', ' '.repeat(MAX_FILE_BYTES + 1), { problem: 'tooLarge' }],
  ['a file cut short', OLD_SAVE.slice(0, 500), { problem: 'notJson' }],
  ['null', 'null', { problem: 'notSave' }],
  ['other JSON', '{"name":"shopping"}', { problem: 'notSave' }],
  ['deep nesting', '['.repeat(9000) + ']'.repeat(9000), { problem: 'notSave' }],
  ['a later format', exported.replace('"format":2', '"format":3'), { problem: 'newer' }],
  [
    'an eighth level',
    exported.replace('"level":2', '"level":7'),
    { problem: 'damaged', field: 'save.state.level' },
  ],
  [
    'an unknown difficulty',
    OLD_SAVE.replace('NORMAL', 'BRUTAL'),
    { problem: 'damaged', field: 'gameState.difficulty' },
  ],
])('%s is refused with its cause', async (_name, text, refusal) => {
  expect(await read(text)).toEqual(refusal);
});

test('a file with any stretch cut out or replaced is refused or opens, and never throws', () => {
  const junk = fc.oneof(fc.constant(''), fc.string({ unit: 'binary' }), fc.json());
  fc.assert(
    fc.property(
      fc.constantFrom(OLD_SAVE, exported),
      fc.nat(3000),
      fc.nat(40),
      junk,
      (text, start, length, put) => {
        const result = parseSave(text.slice(0, start) + put + text.slice(start + length));
        expect(result.problem ?? result.state.player).toBeDefined();
      },
    ),
  );
});

test('with any number changed, a file is refused or gives a game that plays and saves', () => {
  const values = fc.constantFrom('0', '-1', '0.5', '63.9', '1e9', '1e300', 'null', '"x"');
  fc.assert(
    fc.property(
      fc.constantFrom(OLD_SAVE, exported),
      fc.nat(60),
      values,
      (text, position, value) => {
        let count = 0;
        const save = parseSave(
          text.replace(/(?<=:\s*)-?[\d.]+/g, (number) => (count++ === position ? value : number)),
        );
        if (!('problem' in save)) {
          const world = resumeWorld(save.state);
          hold(world, { forward: 1, fires: true }, 0.1);
          expect(saveFormat('quick').parse({ ...save, state: world.snapshot() }, 1)).toBeDefined();
        }
      },
    ),
    { seed: 6, numRuns: 200 },
  );
});
