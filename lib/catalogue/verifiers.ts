import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Verifier } from '@/lib/engine/outcome';
import { verifyDaily as verifyAutobattler } from '@/lib/games/autobattler/server/daily';
import { verifyDaily as verifyConnectFour } from '@/lib/games/connect-four/rules/daily';
import { simulation as dungeon } from '@/lib/games/dungeon/simulation';
import { verifyDaily as verifyMatch3 } from '@/lib/games/match3/rules/daily';
import { simulation as raycaster } from '@/lib/games/raycaster/rules/run';
import type { GameName } from '@/lib/platform/game-names';
import { replaySchema } from '@/lib/platform/runs/contract';
import { verifierOf } from '@/lib/platform/runs/playback';

/** Each game's way to play a recording again. */
const verifiers: Record<GameName, Verifier> = {
  'connect-four': verifyConnectFour,
  match3: verifyMatch3,
  autobattler: verifyAutobattler,
  raycaster: verifierOf(raycaster),
  dungeon: verifierOf(dungeon),
};

const FAULTS = {
  other_rules: 'It was played under rules that this release does not have.',
  invalid_log: 'Its log is not one that the game could have recorded.',
};

/** The result of a downloaded replay. Throws unless playing it gives the result that it states. */
export function verifyReplay(file: unknown) {
  const { data: replay, error } = replaySchema.safeParse(file);
  if (!replay) {
    throw new Error(`This is no replay.\n${z.prettifyError(error)}`);
  }
  const { game, course, rulesVersion } = replay;
  let outcome: ReturnType<Verifier>;
  try {
    outcome = verifiers[game](replay);
  } catch (cause) {
    throw new Error('Its setup is not one of this game.', { cause });
  }
  if (typeof outcome === 'string') {
    throw new Error(FAULTS[outcome]);
  }
  if (!isDeepStrictEqual(outcome, replay.outcome)) {
    throw new Error(
      `It states ${JSON.stringify(replay.outcome)}, but gives ${JSON.stringify(outcome)}.`,
    );
  }
  return { game, course, rulesVersion, ...outcome };
}
