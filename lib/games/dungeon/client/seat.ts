import type { StoreApi } from 'zustand/vanilla';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';
import type { CodexId } from '../codex';
import { applyCommand, type Command } from '../rules/commands';
import type { HeroInput } from '../rules/input';
import type { Refusal } from '../rules/refusal';
import { step } from '../rules/step';
import type { World } from '../rules/world';
import type { Session } from './session';

/** What a player's own save holds besides their profile. */
export interface Chronicle {
  /** The deepest floor in runs of this kind. */
  record(): number;
  codex(): readonly CodexId[];
  discover(entries: readonly CodexId[]): void;
}

/** One player's place in one run: alone, as a room's host, or as its guest. */
export interface Seat {
  readonly world: World;
  readonly heroIndex: number;
  /** What the statistics call this kind of run. */
  readonly subject: string;
  /** A daily has no save. */
  readonly saveStatus?: StoreApi<SaveStatus>;
  /** Nor has it one of these, and neither has a party's round. */
  readonly chronicle?: Chronicle;
  /** With company, an open panel does not stop the run. */
  hasCompany(): boolean;
  /** The run stands still for a partner who cannot play just now. */
  isWaiting(): boolean;
  step(input: HeroInput): void;
  order(command: Command): Refusal | null;
  save(): void;
  finish(outcome: 'won' | 'lost'): void;
  /** A panel has opened. */
  pause?(): void;
  /** The only way on from the end of a run that has no next. */
  readonly leave?: () => void;
  /** Starts the next run. A guest cannot. */
  readonly again?: () => void;
  /** Ends a run that could go on. A shared one is only ever left. */
  readonly giveUp?: () => void;
}

export function soloSeat(session: Session, world: World): Seat {
  return {
    world,
    heroIndex: 0,
    subject: world.run.difficulty,
    saveStatus: session.slot.status,
    chronicle: session.chronicle((save) => save.records[world.run.difficulty]),
    hasCompany: () => false,
    isWaiting: () => false,
    step: (input) => step(world, [input]),
    order: (command) => applyCommand(world, 0, command),
    save: () => session.save(),
    finish: (outcome) => session.finish(outcome),
    again: () => session.start(world.run.difficulty),
    giveUp: () => session.giveUp(),
  };
}
