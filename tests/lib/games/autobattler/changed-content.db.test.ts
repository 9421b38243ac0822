import { expect, test, vi } from 'vitest';
import { AUGMENT_IDS } from '@/lib/games/autobattler/content/augments';
import { ITEM_IDS } from '@/lib/games/autobattler/content/items';
import { UNIT_IDS } from '@/lib/games/autobattler/content/units';
import { fullPool } from '@/lib/games/autobattler/rules/pool';
import { toPoolColumn } from '@/lib/games/autobattler/server/stored-game';
import { fromTableRow, selectTablesById } from '@/lib/games/autobattler/server/table-store';
import { guest, serveSite } from '../../../support/site';
import { gather } from '../../platform/parties/support';
import { sql } from '../../platform/playing';
import { at, expectSound } from './staging';

// The next release: Tauro, the Ripper and the Feast are gone, and a unit is new.
const { without } = vi.hoisted(() => ({
  without: (table, id) => Object.fromEntries(Object.entries(table).filter(([key]) => key !== id)),
}));
vi.mock('@/lib/games/autobattler/content/units', async (original) => {
  const { UNITS: before } = await original();
  const UNITS = { novus: before.pip, ...without(before, 'tauro') };
  return { UNITS, UNIT_IDS: Object.keys(UNITS) };
});
vi.mock('@/lib/games/autobattler/content/items', async (original) => {
  const before = await original();
  const ITEMS = without(before.ITEMS, 'ripper');
  const combination = (...parts) => [before.combination(...parts)].find((id) => id in ITEMS);
  return { ...before, ITEMS, ITEM_IDS: Object.keys(ITEMS), combination };
});
vi.mock('@/lib/games/autobattler/content/augments', async (original) => {
  const before = await original();
  const AUGMENTS = without(before.AUGMENTS, 'feast');
  return { ...before, AUGMENTS, AUGMENT_IDS: Object.keys(AUGMENTS) };
});
vi.mock('@/lib/games/autobattler/content/ledger', async (original) => {
  const before = await original();
  return { ...before, EVER_UNITS: { ...before.EVER_UNITS, novus: 1 } };
});

serveSite();

const GAMES = '/api/autobattler/games';
const HOLDINGS = {
  gold: 10,
  units: [
    { id: 1, kind: 'tauro', stars: 2, items: ['claws'], spot: 0 },
    { id: 2, kind: 'fips', stars: 1, items: ['ripper', 'bow'], spot: 28 },
  ],
  nextUnitId: 3,
  items: [],
  augments: ['feast', 'vault'],
  shop: ['tauro', 'pip', null, null, null],
};
/** Three copies at 3 gold, 4 for the item and 12 for the augment. */
const FITTED = {
  gold: 35,
  board: [],
  items: ['claws'],
  augments: [{ id: 'vault' }],
  shop: [null, { kind: 'pip' }, null, null, null],
};

const NO_SHOP = Array(5).fill(null);

const editSeats = (changes) =>
  sql(`update autobattler.seats set state = (state::jsonb || '${JSON.stringify(changes)}')::json`);

async function storeSolo(edit) {
  const ada = await guest();
  const { game_id } = (await ada.post(GAMES)).body;
  const path = `${GAMES}/${game_id}`;
  await ada.post(`${path}/action`, { action: 'next' });
  const [row] = await sql(`select state, summary from autobattler.games where id = '${game_id}'`);
  row.state.game.pool = { ...without(row.state.game.pool, 'novus'), tauro: 14 };
  edit(row.state.game, row.summary);
  await sql(`update autobattler.games set state = '${JSON.stringify(row.state)}',
    summary = '${JSON.stringify(row.summary)}' where id = '${game_id}'`);
  return { ada, path };
}

test('a solo game opens with gold for what is gone, is listed, and plays to its end', async () => {
  expect(
    [...UNIT_IDS, ...ITEM_IDS, ...AUGMENT_IDS].filter((id) => /^(tauro|ripper|feast)$/.test(id)),
  ).toEqual([]);
  const { ada, path } = await storeSolo(({ seats: [seat] }, summary) => {
    Object.assign(seat, HOLDINGS);
    seat.person.lastFight.lineups[0].units = [at('tauro', 0, 0)];
    seat.person.log.push({ type: 'bought', kind: 'tauro', amount: 3, round: 1 });
    summary.board = [at('tauro', 0, 0), at('fips', 1, 0)];
  });
  const { body } = await ada.get(path);
  expect(body).toMatchObject({ ...FITTED, last_fight: { rules: 0, round: 1 } });
  expect(body.bench[0]).toMatchObject({ kind: 'fips', items: ['bow'] });
  expect((await ada.get(GAMES)).body.games).toMatchObject([{ board: [{ kind: 'fips' }] }]);
  await ada.post(`${path}/action`, { action: 'lock' });
  expect((await ada.get(path)).body.gold).toBe(FITTED.gold);
  expect((await ada.post(`${path}/autoplay`)).body.phase).toBe('finished');
});

test('a carousel and an offer that lose their choices still lead on', async () => {
  const { ada, path } = await storeSolo((game) => {
    Object.assign(game, { carousel: [{ kind: 'tauro', item: 'bow' }], carouselQueue: [0] });
    Object.assign(game.seats[0], { gold: 0, augmentOffer: ['feast'] });
  });
  expect((await ada.get(path)).body).toMatchObject({ phase: 'planning', gold: 12 });
});

test('an id that no release has had is not taken for a retired one', async () => {
  const { ada, path } = await storeSolo(({ seats }) => {
    seats[0].shop[0] = 'fromANewerRelease';
  });
  expect((await ada.get(path)).outcome).toBe('409 unreadable_game');
});

test('a shared game refunds once, and gains a new unit’s copies once', async () => {
  const { members, path: party, start } = await gather(2);
  await start('autobattler');
  const id = (await members[0].get(party)).body.round.matchId;
  const path = `${GAMES}/${id}`;
  const storedGame = async () => fromTableRow((await selectTablesById([id]))[0]).game;
  // As the release before stored it: nobody holds the new unit, and the column ends before it.
  const { seats } = await storedGame();
  const bots = seats.map((seat) => (seat.person ? null : { ...seat, units: [], shop: NO_SHOP }));
  const pool = toPoolColumn(fullPool()).slice(0, -1);
  await sql(`update autobattler.tables set pool = '{${pool}}',
    state = jsonb_set(state::jsonb, '{game,seats}', '${JSON.stringify(bots)}')::json`);
  await editSeats({ shop: NO_SHOP });
  await Promise.all(members.map((each) => each.post(`${path}/action`, { action: 'reroll' })));
  expectSound(await storedGame());

  await editSeats(HOLDINGS);
  await members[0].post(`${path}/action`, { action: 'lock' });
  for (const member of members) {
    expect((await member.get(path)).body).toMatchObject(FITTED);
  }
});
