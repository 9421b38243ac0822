import { beforeEach, expect, test, vi } from 'vitest';
import { runLoop } from '@/lib/canvas/loop';
import { range } from '@/lib/engine/math';
import { Play } from '@/lib/games/dungeon/client/play';
import { soloSeat } from '@/lib/games/dungeon/client/seat';
import { pointOf } from '@/lib/games/dungeon/rules/geometry';
import { NO_INPUT } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { spill } from '@/lib/games/dungeon/rules/items/ground';
import { byHero } from '@/lib/games/dungeon/rules/world';
import { arena, part } from './arena';

vi.mock('@/lib/canvas/loop');
vi.mock('@/lib/canvas/screen');
vi.mock('@/lib/games/dungeon/client/sounds');
vi.mock('@/lib/games/dungeon/client/view/view');
vi.mock('@/lib/games/dungeon/client/controls', () => ({
  Controls: class {
    input = { pollGamepads() {} };
    read = () => NO_INPUT;
    release() {}
  },
}));

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
});

/** A run on screen, without picture, sound and save. `press` acts after this many ticks. */
function open(world, record = () => 0) {
  const session = { slot: {}, save() {}, chronicle: () => ({ record, discover() {} }) };
  const play = new Play(soloSeat(session, world), null, new AbortController().signal);
  const [loop] = runLoop.mock.lastCall;
  function press(action, after) {
    for (const _ of range(after)) {
      loop.step();
    }
    play.press(action);
  }
  return { play, press };
}

test('a double tap on "Fit now" does not fit the next find too', () => {
  const { world, hero } = arena();
  spill(world, hero, [part('longBarrel')], 0.5);
  spill(world, hero, [part('silencer')], 1.5);
  const { press } = open(world);
  const fitted = [10, 10, 30].map((after) => {
    press('fit', after);
    return hero.hands[0].parts[0].id;
  });
  expect(fitted).toEqual(['longBarrel', 'longBarrel', 'silencer']);
});

test.each([
  ['a shrine', 'shrine', ({ hero }) => hero.curses.length > 0],
  ['the trapdoor', 'trapdoor', ({ world }) => world.run.depth > 5],
])('quick presses gather all that lies beside %s, and stop there', (_name, place, isTaken) => {
  const scene = arena();
  const { world, hero, floor } = scene;
  world.level[place] = { ...pointOf(hero), x: hero.x + 1.5, kind: 'pact' };
  floor.hasKey = true;
  spill(world, hero, [supply('wood'), supply('iron')], 0.5);
  const { press } = open(world);
  for (const _ of range(3)) {
    press('interact', 10);
  }
  expect([floor.drops, isTaken(scene)]).toEqual([[], false]);
  press('interact', 30);
  expect(isTaken(scene)).toBe(true);
});

test('whoever is pulled out of a panel into a fight is told so', () => {
  const { world, hero } = arena();
  const { play } = open(world);
  play.open('bag');
  world.events.push({ ...byHero(world, hero), type: 'pulledIn' });
  play.order({ type: 'discard', place: { area: 'bag', index: 0 } });
  expect(play.store.getState()).toMatchObject({ panel: null, news: [{ deed: 'pulledIn' }] });
});

test('a run that notes no record, as a shared one, is held against the one at its opening', () => {
  const { world } = arena();
  const record = vi.fn(() => 3);
  const { play } = open(world, record);
  record.mockReturnValue(5);
  expect(play.recordToBeat).toBe(3);
  world.run.recordToBeat = 2;
  expect(open(world, record).play.recordToBeat).toBe(2);
});
