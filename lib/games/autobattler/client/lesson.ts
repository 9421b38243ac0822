// The lesson of a player's first game. It follows from the game's state, and only hides, points and
// gives ordinary orders, so the server knows nothing of it.
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Reply } from '@/lib/platform/browser/http';
import { markLearned, usePreferences } from '@/lib/platform/browser/preferences';
import { storage } from '@/lib/platform/browser/storage';
import type { ModeId } from '../content/modes';
import { UNITS } from '../content/units';
import type { State } from '../contract';
import { stageOf } from '../rules/calendar';
import type { Move } from '../rules/moves';
import { freeBoardSpot, hasBoardRoom, lineupOf } from '../rules/roster';
import { isOnBoard, placeOf } from '../rules/spots';
import type { Difficulty, Holding } from '../rules/state';
import { synergiesOf } from '../rules/synergies';
import { api } from './api';

const SKIPPED = 'autobattler.lesson';
/** Any of these among a device's learned hints means that it needs no lesson. */
const SIGNS_OF_PLAY = [SKIPPED, 'autobattler.next', 'autobattler.ready'];

interface Lesson {
  readonly gameId: string | null;
  /** The steps that the player has pressed OK on. */
  readonly dismissed: readonly string[];
}

export const useLesson = create<Lesson>()(
  persist((): Lesson => ({ gameId: null, dismissed: [] }), {
    name: 'spielkiste.autobattler.lesson',
    version: 1,
    storage: createJSONStorage(() => storage),
  }),
);

/** With the lesson, if neither this device nor the player's other games have seen a fight. */
export async function startSoloGame(difficulty: Difficulty, mode?: ModeId): Promise<Reply<State>> {
  const { learned } = usePreferences.getState();
  const hasPlayedHere = SIGNS_OF_PLAY.some((sign) => learned.includes(sign));
  const [created, listed] = await Promise.all([
    api.create(difficulty, mode),
    hasPlayedHere ? undefined : api.list(),
  ]);
  if (created.ok && listed?.ok && listed.data.games.every(({ round }) => round === 1)) {
    useLesson.setState({ gameId: created.data.game_id, dismissed: [] });
  }
  return created;
}

export function isTaught({ game_id, round }: State, { gameId } = useLesson.getState()): boolean {
  return game_id === gameId && stageOf(round) === 1;
}

export function skipLesson(): void {
  markLearned(SKIPPED);
  useLesson.setState({ gameId: null });
}

export function dismissStep(name: string): void {
  useLesson.setState(({ dismissed }) => ({ dismissed: [...dismissed, name] }));
}

/** The move that takes a lone unit from the bench to the board. */
export function firstPlacement(holding: Holding): Move | undefined {
  const [unit, other] = holding.units;
  const spot = unit && !other && !isOnBoard(unit) ? freeBoardSpot(holding, unit.kind) : undefined;
  return unit && spot !== undefined
    ? { action: 'move', unit_id: unit.id, to: placeOf(spot) }
    : undefined;
}

type Condition = (round: number, holding: Holding) => boolean;

const hasBonus = (holding: Holding) =>
  synergiesOf(lineupOf(holding).units, []).some(({ tier }) => tier > 0);
const canBuy = ({ shop, gold }: Holding) => shop.some((kind) => kind && UNITS[kind].cost <= gold);

/** When each part of the screen first matters. The shop, the gold, the board and Fight always do. */
export const REVEALS = {
  level: (round) => round >= 2,
  items: (round) => round >= 2,
  traits: (round, holding) => round >= 3 || hasBonus(holding),
  // Its key works before the lock is shown.
  reroll: (round, { isShopLocked }) => round >= 3 || isShopLocked,
  rest: () => false,
} satisfies Record<string, Condition>;

export type Part = keyof typeof REVEALS;

// biome-ignore format: two lines a step keep the table readable
const STEPS = [
  { name: 'buy', part: 'shop', isOptional: false,
    applies: (_, holding) => holding.units.length === 0 && canBuy(holding) },
  { name: 'fight', part: 'next', isOptional: false,
    applies: (round, { units }) => round === 1 && units.some(isOnBoard) },
  { name: 'move', part: 'bench', isOptional: true,
    applies: (_, holding) => hasBoardRoom(holding) && !holding.units.every(isOnBoard) },
  { name: 'hire', part: 'shop', isOptional: true,
    applies: (_, holding) => hasBoardRoom(holding) && holding.units.every(isOnBoard) && canBuy(holding) },
  { name: 'equip', part: 'items', isOptional: true,
    applies: (_, { items, units }) => items.length > 0 && units.length > 0 && units.every((unit) => unit.items.length === 0) },
  { name: 'traits', part: 'traits', isOptional: true, applies: REVEALS.traits },
  { name: 'reroll', part: 'reroll', isOptional: true, applies: REVEALS.reroll },
  { name: 'last', part: 'next', isOptional: false, applies: (round) => stageOf(round + 1) > 1 },
] as const satisfies readonly { name: string; part: string; isOptional: boolean; applies: Condition }[];

const GO_ON = { name: 'next', part: 'next', isOptional: false } as const;

/** What to say now, and the part of the screen to point at. */
export function stepAt(round: number, holding: Holding, dismissed: readonly string[]) {
  return (
    STEPS.find(({ name, applies }) => !dismissed.includes(name) && applies(round, holding)) ?? GO_ON
  );
}
