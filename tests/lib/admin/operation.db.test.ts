import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { db } from '@/db/client';
import { TABLES } from '@/lib/admin/notices/stored-data';
import { MAX_NOTICE_LENGTH } from '@/lib/admin/notices/text';
import { setHost } from '@/lib/platform/host';
import { admin, outcomesOf, serveSite, times } from '../../support/site';

serveSite();

async function countAudited(boss, action) {
  const { items } = (await boss.get('/api/admin/audit')).body;
  return items.filter((entry) => entry.action === action).length;
}

describe('a notice', () => {
  const write = (boss, name, revision, en, de = '') =>
    boss.send('PUT', `/api/admin/notices/${name}`, { revision, texts: { en, de } });

  test('is cleaned, stored and audited once, and refuses a stale or overlong edit', async () => {
    const boss = await admin();
    const read = async () => (await boss.get('/api/admin/notices/legal')).body;
    expect(await read()).toEqual({ texts: { de: '', en: '' }, revision: 0, updatedAt: null });

    const pasted = '\ufeff <b>Ada</b> {x}\r\n\r\n\tMu\u0308nchen\0\u202e\ud800 \r\n';
    const { body } = await write(boss, 'legal', 0, pasted);
    expect(body).toMatchObject({ texts: { en: '<b>Ada</b> {x}\n\n\tMünchen' }, revision: 1 });
    expect((await write(boss, 'legal', 0, pasted)).body).toEqual(body);

    const longest = '€'.repeat(MAX_NOTICE_LENGTH);
    expect((await write(boss, 'legal', 0, 'Other')).outcome).toBe('409 notice_changed');
    expect((await write(boss, 'legal', 1, `${longest}.`)).outcome).toBe('400 notice_too_long');
    expect((await write(boss, 'terms', 0, 'Other')).status).toBe(404);
    expect([await read(), await countAudited(boss, 'notice.legal')]).toEqual([body, 1]);
    expect((await write(boss, 'legal', 1, longest, longest)).body.revision).toBe(2);
  });

  test('takes one of several edits that began from the same revision', async () => {
    const boss = await admin();
    for (const revision of [0, 1]) {
      const replies = await times(4, (index) =>
        write(boss, 'privacy', revision, `${revision}.${index}`),
      );
      expect(outcomesOf(replies)).toEqual(['200', ...Array(3).fill('409 notice_changed')]);
    }
    expect(await countAudited(boss, 'notice.privacy')).toBe(2);
  });
});

describe('the privacy page', () => {
  test('lists every table that holds a player id', async () => {
    const { rows } = await db().execute(`
      select conrelid::regclass::text as name from pg_constraint where confrelid = 'players'::regclass
      union select format('%I.%I', table_schema, table_name)::regclass::text
        from information_schema.columns where column_name like '%player_id'
      union select 'players'`);
    const names = rows.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['saves', 'stances', 'dungeon.rooms']));
    expect(names.filter((name) => !Object.values(TABLES).flat().includes(name))).toEqual([]);
  });

  test('is right that a sign-in stores neither address nor browser', async () => {
    await admin();
    const { rows } = await db().execute(
      'select distinct concat(ip_address, user_agent) as kept from sessions',
    );
    expect(rows).toEqual([{ kept: '' }]);
  });
});

describe('backups', () => {
  const backUp = (boss, headers) => boss.post('/api/admin/backups', {}, headers);

  function hostWith(backups) {
    setHost({ backups, untrustedProxy: () => '10.0.0.1' });
    onTestFinished(() => setHost({}));
  }

  test('are refused without the embedded database, with what to use instead', async () => {
    const boss = await admin();
    expect((await boss.get('/api/admin/host')).body).toEqual({
      backups: null,
      untrustedProxy: null,
    });
    const { outcome, body } = await backUp(boss);
    expect([outcome, body.error.message]).toEqual([
      '409 no_backups',
      expect.stringContaining('pg_dump'),
    ]);
  });

  test('are shown, made once for a repeated request, and audited only if made', async () => {
    const boss = await admin();
    const made = { file: '/data/backups/one.tgz', madeAt: 5, bytes: 7 };
    const state = { last: null, failure: { at: 3, reason: 'The disk is full.' } };
    const make = vi.fn(async () => Object.assign(state, { last: made, failure: null }).last);
    hostWith({ last: async () => state.last, failure: () => state.failure, make });
    expect((await boss.get('/api/admin/host')).body).toEqual({
      backups: state,
      untrustedProxy: '10.0.0.1',
    });

    const key = { 'idempotency-key': 'one' };
    make.mockRejectedValueOnce(new Error('The disk is full.'));
    expect(await backUp(boss, key)).toMatchObject({
      outcome: '503 backup_failed',
      body: { error: { message: 'The backup failed: The disk is full.' } },
    });
    for (const _ of ['first', 'repeat']) {
      expect((await backUp(boss, key)).body.backups).toEqual({ last: made, failure: null });
    }
    expect([make.mock.calls.length, await countAudited(boss, 'backup.make')]).toEqual([2, 1]);
  });
});
