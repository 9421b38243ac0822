// One small step of play in each game of a party, by its documented routes.

import { clamp } from '../../lib/engine/math';
import type { Random } from '../../lib/engine/random';
import type { Game } from '../../lib/games/connect-four/contract';
import { playByBot } from '../../lib/games/match3/rules/bot';
import type { Attempt } from '../../lib/games/match3/shapes';
import { raceCourse } from '../../lib/games/raycaster/rules/courses';
import { type RunSetup, simulation } from '../../lib/games/raycaster/rules/run';
import { STEPS_PER_SECOND } from '../../lib/games/raycaster/rules/state';
import type { GameName } from '../../lib/platform/game-names';
import type { OpenedRun } from '../../lib/platform/runs/contract';
import { SEGMENT_STEPS } from '../../lib/platform/runs/segment';
import { SECOND } from '../../lib/platform/time';
import { botSegment } from '../raycaster/segments';

/** Anything but 200 throws. */
export interface Player {
  call<T>(path: string, body?: object, method?: string): Promise<T>;
}

export interface Turn {
  readonly player: Player;
  readonly matchId: string;
  readonly random: Random;
  /** The chance that this step ends the player's part, where that is theirs to decide. */
  readonly haste: number;
}

/** When each raycaster run was first seen. */
const openedAt = new Map<string, number>();

/** The bot's next segment. It stays within the real time that has passed, as the server demands. */
function playOn({ id, setup, checkpoint, segments, rulesVersion }: OpenedRun) {
  openedAt.set(id, openedAt.get(id) ?? Date.now());
  const seconds = 1 + (Date.now() - (openedAt.get(id) ?? 0)) / SECOND;
  const run = checkpoint
    ? simulation.restore(setup as RunSetup, checkpoint)
    : simulation.start(setup as RunSetup);
  const steps = clamp(Math.floor(seconds * STEPS_PER_SECOND) - run.steps, 1, SEGMENT_STEPS);
  return { index: segments, rulesVersion, ...botSegment(run, steps) };
}

export const STEPS: Record<GameName, (turn: Turn) => Promise<unknown>> = {
  async 'connect-four'({ player, matchId, random, haste }) {
    const path = `/api/connect-four/games/${matchId}`;
    const { state, you, currentTurn, currentField, ply } = await player.call<Game>(path);
    const open = currentField[0]?.flatMap((cell, column) => (cell === 0 ? [column] : [])) ?? [];
    if (state === 'Running' && random.chance(haste)) {
      await player.call(`${path}/leave`, {});
    } else if (state === 'Running' && you === currentTurn) {
      await player.call(`${path}/drop`, { column: random.pick(open), ply });
    }
  },

  async match3({ player, matchId, random, haste }) {
    const path = `/api/match3/challenges/${matchId}`;
    const { attemptId, stage, seed, ...attempt } = await player.call<Attempt>(
      `${path}/attempts`,
      {},
    );
    const all = playByBot(stage.level, seed).moves;
    const moves = all.slice(0, attempt.moves.length + 1);
    return moves.length === all.length || random.chance(haste)
      ? player.call(`${path}/progress`, { attemptId, moves })
      : player.call(`/api/match3/attempts/${attemptId}/moves`, { moves });
  },

  async autobattler({ player, matchId, random, haste }) {
    const path = `/api/autobattler/games/${matchId}`;
    const { gold, shop, phase, ready, bench, board } = await player.call<{
      gold: number;
      phase: string;
      ready: boolean;
      shop: ({ cost: number } | null)[];
      bench: ({ unit_id: number } | null)[];
      board: { unit_id: number }[];
    }>(path);
    const slot = shop.findIndex((offer) => offer && offer.cost <= gold);
    const unit = bench.find(Boolean) ?? board[0];
    const spot = { x: random.int(0, 6), y: random.int(0, 3) };
    const shopping =
      slot >= 0 ? { action: 'buy', slot } : unit && { action: 'sell', unit_id: unit.unit_id };
    const moving = unit && { action: 'move', unit_id: unit.unit_id, to: spot };
    const tinkering = (random.chance(0.5) && moving) || shopping;
    const isDone = phase !== 'planning' || !tinkering || random.chance(haste);
    if (phase !== 'finished' && !ready) {
      await player.call(`${path}/action`, isDone ? { action: 'next' } : tinkering);
    }
  },

  async raycaster({ player, matchId, random, haste }) {
    const path = '/api/raycaster/runs';
    const run = await player.call<OpenedRun>(path, { course: raceCourse(matchId) });
    await player.call(`${path}/${run.id}/segments`, playOn(run));
    if (random.chance(haste)) {
      await player.call(`${path}/${run.id}/give-up`, {});
    }
  },

  dungeon: ({ player, matchId, random }) =>
    player.call(`/api/dungeon/dives/${matchId}`, { position: { depth: random.int(0, 5) } }, 'PUT'),
};
