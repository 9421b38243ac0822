import { readdirSync, readFileSync } from 'node:fs';
import { createTranslator } from 'next-intl';
import { expect, test, vi } from 'vitest';
import de from '@/lib/admin/notices/messages/de.json';
import en from '@/lib/admin/notices/messages/en.json';
import { PERIODS, PLACES, recipients } from '@/lib/admin/notices/stored-data';

const source = readdirSync('lib', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => readFileSync(`lib/${path}`, 'utf8'))
  .join('\n');
const valuesIn = (form) => [...source.matchAll(form)].map(([, value]) => value);

test.each(Object.entries({ de, en }))(
  'in %s, the page has every entry and cookie',
  (locale, messages) => {
    const onError = (error) => {
      throw error;
    };
    const t = createTranslator({ locale, messages, onError });
    const items = Object.values(PLACES).flat();
    expect(items).toEqual(Object.keys(messages.items));
    const page = items
      .flatMap((item) =>
        ['title', 'what', 'kept'].map((part) => t(`items.${item}.${part}`, PERIODS)),
      )
      .join(' ');
    expect(page.match(/spielkiste_\w+/g).sort()).toEqual(valuesIn(/_COOKIE = '(\w+)'/g).sort());
  },
);

test("the periods that it gives for KV are the code's", () => {
  const longestWindow = Math.max(...valuesIn(/windowSeconds: (\d+)/g).map(Number));
  for (const { items } of [de, en]) {
    expect(items.counters.kept).toContain(` ${longestWindow / 60} `);
  }
});

test('it names a third party only where the site uses it', () => {
  function recipientsWith(settings) {
    for (const [name, value] of Object.entries(settings)) {
      vi.stubEnv(name, value);
    }
    return recipients().join(' ');
  }
  expect(
    recipientsWith({
      DATABASE_URL: 'postgresql://me:pw@localhost/spielkiste',
      KV_REST_API_URL: 'http://127.0.0.1:1',
      SPIELKISTE_RELAY_ENDPOINT: 'http://127.0.0.1:2',
      STUN_URLS: '',
      VERCEL_ENV: '',
    }),
  ).toBe('players partner');
  expect(
    recipientsWith({
      DATABASE_URL: 'postgresql://me:pw@ep-one.aws.neon.tech/main',
      KV_REST_API_URL: 'https://example.upstash.io',
      SPIELKISTE_RELAY_ENDPOINT: '',
      STUN_URLS: 'stun:stun.example.org',
      VERCEL_ENV: 'production',
    }),
  ).toBe('players partner stun vercel neon upstash ably');
});
