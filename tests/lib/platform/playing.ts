import { expect } from 'vitest';
import { db } from '@/db/client';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { beginLevel } from '@/lib/games/raycaster/rules/world';
import { PASSWORD } from '../../support/site';

// Short ways to leave traces in the games, through their own routes.

export const sql = async (query) => (await db().execute(query)).rows;

/** Every column that names a player. */
export function playerColumns() {
  return sql(`select conrelid::regclass::text as "table", relname as name, attname as "column",
      confdeltype = 'c' as "isDeleted"
    from pg_constraint join pg_class on pg_class.oid = conrelid
    join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'players'::regclass`);
}

export function signIn(client, name, password = PASSWORD) {
  return client.post('/api/account/sign-in', { name, password });
}

export function save(client, place, data, revision = 0, headers = {}) {
  return client.send('PUT', `/api/saves/${place}`, { revision, data }, headers);
}

export async function saved(client, place) {
  return (await client.get(`/api/saves/${place}`)).body.data;
}

const envelope = (state) => ({ format: 1, savedAt: 1, writer: 'test', state });

export function dungeonSave(profile, records = {}, run = null) {
  const whole = { souls: 0, blueprints: [], extensions: 0, ...profile };
  return envelope({ profile: whole, difficulty: 'easy', records, run });
}

/** A save at the end of a level, counted from 0. */
export function raycasterSave(level) {
  const entry = { level, variant: 0, difficulty: 'EASY', entryKit: startingKit(level, 'EASY') };
  return envelope({
    name: '',
    savedAt: 1,
    state: { ...beginLevel(mapOf(entry), entry), outcome: 'won' },
  });
}

/** Lets the bot try a level of the first campaign until it has won, and gives the result. */
export async function winLevel(client, index = 0) {
  const { levels } = (await client.get('/api/match3/campaigns/1')).body;
  const path = `/api/match3/campaigns/1/levels/${levels[index].id}`;
  for (;;) {
    const { attemptId, stage, seed } = (await client.post(`${path}/attempts`)).body;
    const reply = await client.post(`${path}/progress`, {
      attemptId,
      moves: playByBot(stage.level, seed).moves,
    });
    expect(reply.outcome).toBe('200');
    if (reply.body.completed) {
      return { ...reply.body, headers: reply.headers };
    }
  }
}

export async function progressIn(client, game) {
  const { figures, achievements, ...rest } = (await client.get('/api/profile')).body.games.find(
    (each) => each.game === game,
  );
  return {
    ...rest,
    ...Object.fromEntries(figures.map(({ name, value }) => [name, value])),
    earned: achievements.filter(({ earnedAt }) => earnedAt).map(({ name }) => name),
  };
}
