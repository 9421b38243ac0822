import { describe, expect, test } from 'vitest';
import { NO_PROGRESS, puzzleSave } from '@/lib/games/connect-four/puzzle-save';
import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import { startRun } from '@/lib/games/dungeon/rules/run';
import { FIRST_SAVE, soloSave } from '@/lib/games/dungeon/solo-save';
import { envelopeOf } from '@/lib/platform/saves/envelope';
import { baseOf } from '@/lib/platform/saves/reconcile';
import { DAY, HOUR, MINUTE } from '@/lib/platform/time';
import { account, guest, outcomesOf, serveSite, skipTime, times } from '../../../support/site';
import { dungeonSave, progressIn, raycasterSave, save, saved, signIn } from '../playing';

serveSite();

const RICH = { ...FIRST_SAVE.profile, souls: 5000, blueprints: BLUEPRINT_IDS.slice(0, 3) };

function stateOf(profile, seed = undefined) {
  const whole = { ...FIRST_SAVE.profile, ...profile };
  const run = seed ? startRun(seed, 'easy', [whole]).run : null;
  return soloSave.parse(JSON.parse(JSON.stringify({ ...FIRST_SAVE, profile: whole, run })));
}

/** `from` is the state that the page had read; left out, it had read none. */
function change(
  client,
  id,
  { from, to, format = soloSave, agoMs = 0, clock = Date.now(), ...rest },
) {
  const data = envelopeOf(format, { savedAt: clock - agoMs, writer: id, state: to });
  const body = { sequence: 1, base: baseOf(format, from), sentAt: clock, data, ...rest };
  return client.send('PUT', `/api/saves/${format.game}/${format.slot}/changes/${id}`, body);
}

const solo = async (client) => (await saved(client, 'dungeon/solo')).state;
const setAside = async (client) => (await client.get('/api/profile')).body.setAside;
const seedsSetAside = async (client) => {
  const saves = (await setAside(client)).map(({ slot }) => saved(client, `dungeon/${slot}`));
  return (await Promise.all(saves)).map(({ state }) => state.run.seed);
};

async function richPlayer(seed = 1) {
  const client = await guest();
  await save(
    client,
    'dungeon/solo',
    envelopeOf(soloSave, { savedAt: 1, writer: 'test', state: stateOf(RICH, seed) }),
  );
  return client;
}

describe('a device that could not read the save', () => {
  test('adds what it earns to the profile, and a swap changes only the run', async () => {
    const client = await richPlayer();
    const reply = await change(client, 'new', { to: stateOf({ souls: 57 }, 2) });
    const profile = { ...RICH, souls: 5007 };
    expect(reply.body).toMatchObject({
      loser: { isSender: false },
      data: { state: { profile, run: { seed: 2 } } },
    });
    expect((await change(client, 'new', { to: stateOf({ souls: 57 }, 2) })).body).toEqual(
      reply.body,
    );

    for (const seed of [1, 2]) {
      const [{ slot }] = await setAside(client);
      expect((await client.post(`/api/saves/dungeon/${slot}/swap`)).outcome).toBe('200');
      expect(await solo(client)).toMatchObject({ profile, run: { seed, heroes: [{ profile }] } });
    }
  });

  test('displaces no run that another has set aside, until there are ten', async () => {
    const client = await richPlayer();
    for (let seed = 2; seed <= 13; seed++) {
      skipTime(MINUTE);
      await change(client, `device${seed}`, { to: stateOf({}, seed) });
      if (seed === 3) {
        expect(await seedsSetAside(client)).toEqual([2, 1]);
      }
    }
    expect(await seedsSetAside(client)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    expect((await solo(client)).profile).toEqual(RICH);
  });
});

describe('a change', () => {
  test('counts once, however often and late it is sent, and may grow', async () => {
    const client = await richPlayer();
    const from = stateOf(RICH, 1);
    const send = (sequence, souls) =>
      change(client, 'a', { from, to: stateOf({ ...RICH, souls }, 1), sequence });
    expect(outcomesOf(await times(3, () => send(1, 5010)))).toEqual(['200', '200', '200']);
    await change(client, 'b', { from, to: stateOf({ ...RICH, souls: 5100 }, 1) });
    await send(3, 4990);
    skipTime(300 * DAY);
    await Promise.all([send(2, 5020), send(3, 4990)]);
    expect((await solo(client)).profile.souls).toBe(5090);
    expect(await setAside(client)).toEqual([]);
  });

  test('joins solved puzzles, and counts them all', async () => {
    const client = await guest();
    await change(client, 'a', { format: puzzleSave, to: { ...NO_PROGRESS, solved: [3, 4, 5] } });
    await change(client, 'b', { format: puzzleSave, to: { ...NO_PROGRESS, solved: [10] } });
    expect((await saved(client, 'connect-four/puzzles')).state.solved).toEqual([3, 4, 5, 10]);
    expect(await progressIn(client, 'connect-four')).toMatchObject({ puzzles: 4 });
  });

  test('stops a balance at 0, and keeps what was bought with it', async () => {
    const client = await guest();
    for (const [id, blueprint] of BLUEPRINT_IDS.slice(0, 2).entries()) {
      await change(client, `${id}`, { to: stateOf({ souls: 10, blueprints: [blueprint] }) });
    }
    const { souls, blueprints } = (await solo(client)).profile;
    expect([souls, blueprints.length]).toEqual([0, 2]);
  });

  test("loses a clash with a run that was played later, whatever the device's clock says", async () => {
    const client = await guest();
    await change(client, 'now', { to: stateOf({}, 1), clock: Date.now() - DAY });
    await change(client, 'earlier', { to: stateOf({}, 2), clock: Date.now() + DAY, agoMs: HOUR });
    expect([(await solo(client)).run.seed, await seedsSetAside(client)]).toEqual([1, [2]]);
  });

  test('of one page is set aside once, as its latest state, in whichever order it arrives', async () => {
    const client = await guest();
    await change(client, 'now', { to: stateOf({}, 1) });
    for (const seed of [2, 4, 3]) {
      const data = { format: 1, savedAt: 0, writer: `page-a.${seed}`, state: stateOf({}, seed) };
      await change(client, `late${seed}`, { data });
    }
    expect(await seedsSetAside(client)).toEqual([4]);
  });

  test('leaves a save of a newer format where it is', async () => {
    const client = await guest();
    const newer = { ...dungeonSave(RICH), format: 99 };
    await save(client, 'dungeon/solo', newer);
    expect((await change(client, 'a', { to: stateOf({}, 1) })).outcome).toBe('409 newer_save');
    expect(await saved(client, 'dungeon/solo')).toEqual(newer);
    expect((await client.get('/api/saves/dungeon')).body).toHaveLength(1);
  });

  test('sets aside whichever side is damaged', async () => {
    const client = await guest();
    await save(client, 'dungeon/solo', { broken: true });
    expect((await change(client, 'a', { to: stateOf(RICH) })).body.wasDamaged).toBe(true);
    expect((await change(client, 'b', { to: { profile: 7 } })).body.wasDamaged).toBe(true);
    expect((await solo(client)).profile).toEqual(RICH);
    expect(await saved(client, 'dungeon/solo.damaged-1')).toEqual({ broken: true });
    expect((await saved(client, 'dungeon/solo.damaged-0')).state).toEqual({ profile: 7 });
  });

  test('is refused for a slot that no game of ours uses', async () => {
    const format = { ...soloSave, slot: 'mine' };
    expect((await change(await guest(), 'a', { format, to: FIRST_SAVE })).outcome).toBe(
      '404 not_found',
    );
  });
});

describe('a copy without a base', () => {
  const to = stateOf({ souls: 70, blueprints: [BLUEPRINT_IDS[3]] }, 2);

  test('takes the larger balance, and keeps both purchases and both runs', async () => {
    const client = await richPlayer();
    await change(client, 'old', {
      to,
      base: null,
      grewFrom: { playerId: client.player.id, revision: 0 },
    });
    const { souls, blueprints } = (await solo(client)).profile;
    expect([souls, blueprints.length, await seedsSetAside(client)]).toEqual([5000, 4, [1]]);
  });

  test('simply follows on from the revision that it was made from', async () => {
    const client = await richPlayer();
    await change(client, 'old', {
      to,
      base: null,
      grewFrom: { playerId: client.player.id, revision: 1 },
    });
    expect([(await solo(client)).profile.souls, await setAside(client)]).toEqual([70, []]);
  });

  test('that the first release set aside gives its gains back when swapped in', async () => {
    const client = await guest();
    await save(client, 'dungeon/solo', dungeonSave({ souls: 50 }));
    await save(client, 'dungeon/solo.clash', dungeonSave(RICH));
    await client.post('/api/saves/dungeon/solo.clash/swap');
    expect((await solo(client)).profile).toEqual(RICH);
  });
});

test("guests' starting souls do not add up, and a change that a guest began goes on", async () => {
  const owner = await account('Thrifty');
  await save(owner, 'dungeon/solo', dungeonSave({ souls: 100 }));
  for (const id of ['a', 'b']) {
    const visitor = await guest();
    await change(visitor, id, { to: stateOf({ souls: 53 }) });
    await signIn(visitor, 'Thrifty');
    await change(visitor, id, { to: stateOf({ souls: 55 }), sequence: 2 });
    expect((await visitor.post('/api/guest')).body.formerGuests).toContain(visitor.player.id);
  }
  expect((await solo(owner)).profile.souls).toBe(110);
  expect(await progressIn(owner, 'dungeon')).toMatchObject({ souls: 110 });
  expect(await setAside(owner)).toEqual([]);
});

test("a new guest may inherit from the browser's last one, unless that one was merged", async () => {
  await account('Heir');
  const [merged, removed] = [await guest(), await guest()];
  await signIn(merged, 'Heir');
  await removed.post('/api/account/delete');
  const mayInherit = async (client, lastGuestId) =>
    (await client.post('/api/guest', { lastGuestId })).body.mayInherit;
  const next = await guest();
  const asked = [removed.player.id, merged.player.id, next.player.id, 'nonsense', undefined];
  expect(await Promise.all(asked.map((id) => mayInherit(next, id)))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(await mayInherit(merged, removed.player.id)).toBe(false);
});

test('runs that are set aside are described in the language asked for', async () => {
  const client = await guest();
  await save(client, 'raycaster/quick.clash-1', raycasterSave(2));
  await save(client, 'dungeon/solo.clash-2', { ...dungeonSave({}), state: stateOf({}, 1) });
  await save(client, 'dungeon/other.clash', {});
  const { body } = await client.get('/api/profile', { 'accept-language': 'de' });
  const bySlot = Object.fromEntries(body.setAside.map((each) => [each.slot, each.description]));
  expect(bySlot).toEqual({
    'quick.clash-1': expect.stringMatching(
      /^Level 3: .+ · Leicht · Karte 1 · besiegt 0 · Spielzeit 0:00 · Leben \d+ · Punkte 0$/,
    ),
    'solo.clash-2': expect.stringMatching(/^Lager · Leicht · Leben \d+ · besiegt 0 · 0 Min\.$/),
    'other.clash': null,
  });
});
