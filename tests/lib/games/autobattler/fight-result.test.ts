import { createElement } from 'react';
import { expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { PlayContext } from '@/components/autobattler/context';
import { FightResult } from '@/components/autobattler/details/fight-result';
import de from '@/lib/games/autobattler/messages/de.json';
import en from '@/lib/games/autobattler/messages/en.json';
import { textOf } from '../../../support/render';

test.each([
  ['en', en, 'a draw counts as a loss'],
  ['de', de, 'als Niederlage'],
])('in %s, only a drawn duel says that it counts as a loss', (locale, autobattler, note) => {
  const session = { store: createStore(() => ({ state: { seat: 0, opponents: [] } })) };
  const resultOf = (outcome, rival) => {
    const report = { rules: 0, outcome, rival, damage: 2, loot: { gold: 0, items: [] } };
    const page = createElement(
      PlayContext,
      { value: { session } },
      createElement(FightResult, { report }),
    );
    return textOf(page, locale, { autobattler });
  };
  expect(resultOf('drawn', 1)).toContain(note);
  expect(resultOf('lost', 1)).not.toContain(note);
  expect(resultOf('drawn', null)).not.toContain(note);
});
