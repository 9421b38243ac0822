import { expect, test } from 'vitest';
import { BatchQueue } from '@/local/sql/embedded/queue';

const COST_MS = { move: 1, save: 40 };

function createQueue() {
  let now = 0;
  const queue = new BatchQueue(() => now);
  const add = (...names) => {
    for (const query of names) {
      queue.add({ queries: [{ query, params: [] }] });
    }
  };
  const group = (extraMs = 0) => {
    const ran = [];
    queue.runGroup(({ queries: [{ query }] }) => {
      now += COST_MS[query] + extraMs;
      ran.push(query);
    });
    return ran.join(' ');
  };
  add('save', 'move');
  while (!queue.isEmpty) {
    group();
  }
  return { queue, add, group };
}

test('a move waits for one slow batch, however many came before it', () => {
  const { add, group } = createQueue();
  add(...Array(10).fill('save'), 'move', 'move');
  expect([group(), group(), group(), group()]).toEqual(['save', 'move move', 'save', 'save']);
});

test('a flood of moves shares syncs, and starves no slow batch', () => {
  const { queue, add, group } = createQueue();
  add(...Array(20).fill('move'), 'save', 'save');
  const tenMoves = Array(10).fill('move').join(' ');
  expect([group(), group(), group(), group()]).toEqual(['save', tenMoves, 'save', tenMoves]);
  expect(queue.isEmpty).toBe(true);
});

test('one pause does not put moves behind the slow batches', () => {
  const { add, group } = createQueue();
  add('move');
  group(3);
  add('save', 'save', 'move');
  expect([group(), group()]).toEqual(['save', 'move']);
});

test('upkeep takes the place of a slow batch, and never comes on top of one', () => {
  const { queue, add, group } = createQueue();
  const upkeep = () => queue.offerSlowTurn(() => true);
  add('save', 'save', 'move');
  expect([group(), upkeep(), group(), upkeep()]).toEqual(['save', false, 'move', true]);
  add('move');
  expect([group(), group()]).toEqual(['move', 'save']);
});
