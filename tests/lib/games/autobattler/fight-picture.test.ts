import { describe, expect, test } from 'vitest';
import { frameOfBars, hasBars } from '@/lib/games/autobattler/client/fight/actors';
import {
  frameOfBody,
  frameOfHead,
  layOutCaptions,
  sharedArea,
} from '@/lib/games/autobattler/client/fight/captions';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { sceneAt } from '@/lib/games/autobattler/client/fight/scene';
import { scoreAt } from '@/lib/games/autobattler/client/fight/score';
import { projectionFor } from '@/lib/games/autobattler/client/layout';
import { mergeBetween } from '@/lib/games/autobattler/client/merges';
import { makeMove } from '@/lib/games/autobattler/rules/moves';
import { autoplay, newGame, own, playerOf } from './staging';

const WORDING = { language: 'de', dodged: 'daneben' };

const fights = [1, 2, 3].map((number) => {
  const game = newGame(number, 'easy');
  autoplay(game, 26);
  return record(playerOf(game).person.lastFight);
});

function scenesOf(fight, width = 390, height = 590) {
  return Array.from({ length: fight.report.ticks }, (_, tick) =>
    sceneAt(fight, tick + 0.5, projectionFor(width, height)),
  );
}

describe('captions', () => {
  test.each([
    [390, 590],
    [656, 694],
    [360, 260],
  ])('cover no bar, no caster’s head and no other on a stage of %i by %i', (width, height) => {
    let count = 0;
    for (const scene of fights.flatMap((fight) => scenesOf(fight, width, height))) {
      const heads = scene.actors.filter(({ casting }) => casting > 0).map(frameOfHead);
      const taken = [...scene.actors.filter(hasBars).map(frameOfBars), ...heads];
      for (const caption of layOutCaptions(scene, WORDING, true)) {
        expect(taken.filter((other) => sharedArea(caption, other) > 0)).toEqual([]);
        taken.push(caption);
        count++;
      }
    }
    expect(count).toBeGreaterThan(500);
  });

  test.each([
    [390, 590],
    [656, 694],
  ])('seldom put a name on a neighbour, on a stage of %i by %i', (width, height) => {
    const covered = fights
      .flatMap((fight) => scenesOf(fight, width, height))
      .flatMap((scene) =>
        layOutCaptions(scene, WORDING, false)
          .filter(({ caster }) => caster)
          .map((tag) => {
            const others = scene.actors.filter((actor) => actor !== tag.caster && hasBars(actor));
            const areas = others.map((actor) => sharedArea(tag, frameOfBody(actor)));
            return Math.max(0, ...areas) / (tag.width * tag.height);
          }),
      );
    expect(covered.length).toBeGreaterThan(300);
    expect(covered.filter((share) => share > 1 / 3).length / covered.length).toBeLessThan(0.02);
  });

  test('show the number of a plain attack only when all are asked for', () => {
    const [fight] = fights;
    const attack = { type: 'attack', tick: 1, who: 0, whom: 1 };
    const spell = { type: 'spell', tick: 1, who: 0, whom: [1], aim: 'target', effect: 'magic' };
    const textsOf = (cause, isCrit, showsAll) => {
      const hurt = { type: 'hurt', tick: 1, who: 1, amount: 500, school: 'magic', isCrit };
      const scene = sceneAt({ ...fight, events: [[], [cause, hurt]] }, 2, projectionFor(390, 590));
      return layOutCaptions(scene, WORDING, showsAll).map(({ text }) => text);
    };
    expect(textsOf(attack, false, false)).toEqual([]);
    expect(textsOf({ ...spell, isAbility: false }, false, false)).toEqual([]);
    expect(textsOf(attack, false, true)).toEqual(['500']);
    expect(textsOf(attack, true, false)).toEqual(['500!']);
    expect(textsOf({ ...spell, isAbility: true }, false, false)).toEqual(['500']);
  });

  test('name a lone caster', () => {
    const lone = fights
      .flatMap((fight) => scenesOf(fight))
      .filter(({ actors }) => actors.filter(({ casting }) => casting > 0).length === 1);
    expect(lone.length).toBeGreaterThan(50);
    for (const scene of lone) {
      const [first] = layOutCaptions(scene, WORDING, false);
      expect(first.caster).toBe(scene.actors.find(({ casting }) => casting > 0));
    }
  });
});

test('the score starts even, and ends with the winner ahead', () => {
  for (const fight of fights) {
    expect(scoreAt(fight, 0)).toMatchObject({
      leader: null,
      teams: [{ health: 1 }, { health: 1 }],
    });
    const winner = ['won', 'lost'].indexOf(fight.report.outcome);
    const { leader, teams } = scoreAt(fight, fight.report.ticks);
    expect(leader).toBe(winner);
    expect(teams[1 - winner]).toEqual({ living: 0, health: 0 });
  }
});

test.each([
  [[1], undefined],
  [[1, 1], { stars: 2, copies: 2 }],
  [[2, 1], undefined],
  [[2, 1, 1], { stars: 2, copies: 2 }],
  [[2, 2, 1, 1], { stars: 3, copies: 4 }],
])('buying a copy beside those with %j stars is the merge %j', (owned, expected) => {
  const game = newGame();
  const player = playerOf(game);
  for (const stars of owned) {
    own(game, 'pip', { stars });
  }
  player.shop[0] = 'pip';
  const before = structuredClone(player);
  makeMove(player, { action: 'buy', slot: 0 });
  const merge = mergeBetween(before, player);
  expect(merge && { stars: merge.unit.stars, copies: merge.copies.length }).toEqual(expected);
  expect(mergeBetween(player, before)).toBeUndefined();
});
