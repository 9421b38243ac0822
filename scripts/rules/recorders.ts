import { autobattler } from './autobattler';
import { connectFour } from './connect-four';
import { dungeon } from './dungeon';
import { match3 } from './match3';
import { raycaster } from './raycaster';
import type { Recorder } from './recording';

export const RECORDERS: readonly Recorder<unknown>[] = [
  connectFour,
  match3,
  autobattler,
  raycaster,
  dungeon,
];
