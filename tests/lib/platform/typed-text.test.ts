import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanCode, cleanName, findCodes, foldName, isValidName } from '@/lib/platform/typed-text';

const anyCode = fc.stringMatching(/^\d{6}$/);
const separators = fc.constantFrom(
  '',
  ' ',
  '-',
  '–',
  '\u00a0',
  '\u202f',
  '\t',
  '\r\n',
  '\ufeff',
  '\u200b',
);

test('a code survives any spaces and dashes, and keeps its leading zeros', () => {
  fc.assert(
    fc.property(anyCode, fc.array(separators, { minLength: 7, maxLength: 7 }), (code, gaps) => {
      const typed = gaps[6] + [...code].map((digit, index) => digit + gaps[index]).join('');
      expect(cleanCode(typed)).toBe(code);
      expect(findCodes(typed)).toEqual([code]);
    }),
  );
});

test.each([
  ['００４７１１', ['004711']],
  ['Join me! Code: 004 711.', ['004711']],
  ['7x6, code 004-711', ['004711']],
  ['http://192.168.178.101:300000/connect-four/invite/004711', ['004711']],
  ['004711 (https://games.example/connect-four/invite/004711?via=chat)', ['004711']],
  ['either 111111 or 222222', ['111111', '222222']],
  ['call 01234567', []],
  ['12345', []],
])('pasting %j finds %j', (text, codes) => {
  expect(findCodes(text)).toEqual(codes);
});

test.each(['A', 'x'.repeat(24), '😀'.repeat(24), '李雷', 'فاطمة', "<b>'); --", '👩‍👩‍👧'])(
  '%j is a name',
  (name) => {
    expect(isValidName(cleanName(`  ${name}\r\n`))).toBe(true);
  },
);

test.each([
  '',
  '   ',
  '\u200b',
  '\u3164',
  '\u2800',
  'x'.repeat(25),
  'a\0b',
  'a\ud800',
  'evil\u202e',
])('%j is no name', (name) => {
  expect(isValidName(cleanName(name))).toBe(false);
});

test.each([
  ['Zoë', 'ZOE\u0308'],
  ['Straße', 'STRASSE'],
  ['Ada L', ' ada   l '],
  ['admin', 'ａｄ\u200bｍｉｎ'],
])('%j and %j are the same account name', (one, other) => {
  expect(foldName(one)).toBe(foldName(other));
});

test('cleaning a name twice changes nothing more', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (typed) => {
      expect(cleanName(cleanName(typed))).toBe(cleanName(typed));
    }),
  );
});
