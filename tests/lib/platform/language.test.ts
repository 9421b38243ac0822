import { createTranslator } from 'next-intl';
import { expect, test } from 'vitest';
import { games } from '@/lib/catalogue/games';
import { refusals } from '@/lib/platform/api/refusal';
import { pickLanguage } from '@/lib/platform/language';
import de from '@/lib/platform/messages/de.json';
import en from '@/lib/platform/messages/en.json';

test.each([
  [undefined, 'de-AT,de;q=0.9,en;q=0.8', 'de'],
  [undefined, 'fr, en;q=0.5, DE;q=0.7', 'de'],
  [undefined, 'de;q=0, fr', 'en'],
  [undefined, null, 'en'],
  ['en', 'de', 'en'],
  ['klingon', 'de', 'de'],
])('the choice %j with Accept-Language %j gives %s', (chosen, accepted, language) => {
  expect(pickLanguage(chosen, accepted)).toBe(language);
});

/** Each text's key with the names of its placeholders. */
function shapeOf(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, text]) =>
    typeof text === 'string'
      ? [[prefix + key, [...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name).sort()]]
      : shapeOf(text, `${prefix}${key}.`),
  );
}

test.each([{ name: 'site', messages: { de, en } }, ...games])(
  '$name has every text in both languages',
  ({ messages }) => {
    const keysOf = (texts) => shapeOf(texts).map(([key]) => key);
    expect(keysOf(messages.de)).toEqual(keysOf(messages.en));

    const onError = (error) => {
      throw error;
    };
    const german = createTranslator({ locale: 'de', messages: messages.de, onError });
    for (const [key, names] of shapeOf(messages.en)) {
      const values = {
        ...Object.fromEntries(names.map((name) => [name, 2])),
        accent: (words) => words,
        who: (words) => words,
        source: (words) => words,
        licence: (words) => words,
      };
      expect(german.markup(key, values)).not.toBe('');
    }
  },
);

test("a refusal writes its numbers as the reader's language does", () => {
  const refusal = refusals.too_many_slots.with({ max: 30_000 });
  expect([refusal.message('en'), refusal.message('de')]).toEqual([
    expect.stringContaining('30,000'),
    expect.stringContaining('30.000'),
  ]);
});
