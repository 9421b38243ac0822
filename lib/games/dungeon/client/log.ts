import type { CurseId } from '../content/shrines';
import type { GameEvent } from '../rules/events';
import type { Refusal } from '../rules/refusal';
import type { Loot } from '../rules/state';

const MOST_NEWS = 4;

export type TeamNews =
  'joined' | 'left' | 'died' | 'revived' | 'beckoned' | 'awaited' | 'pvpOn' | 'pvpOff';

type Deed = 'cleared' | 'discovered' | 'uncursed' | 'cheatedDeath' | 'pulledIn';

/** A line in the log beside the playfield. */
export type LogEntry =
  | { readonly deed: Deed }
  | { readonly curse: CurseId }
  | { readonly loot: Loot }
  | { readonly refusal: Refusal }
  | { readonly team: TeamNews };

/** What the player of one hero is told of an event. Blueprints and keys are found for both. */
export function logEntryOf(event: GameEvent, heroIndex: number): LogEntry | undefined {
  const isOwn = 'hero' in event && event.hero === heroIndex;
  switch (event.type) {
    case 'pickedUp':
    case 'bought':
    case 'crafted':
    case 'received':
      return isOwn || event.loot.kind === 'blueprint' || event.loot.kind === 'key'
        ? { loot: event.loot }
        : undefined;
    case 'cleared':
    case 'discovered':
      return { deed: event.type };
    case 'uncursed':
    case 'cheatedDeath':
    case 'pulledIn':
      return isOwn ? { deed: event.type } : undefined;
    case 'cursed':
      return isOwn ? { curse: event.curse } : undefined;
    case 'refused':
      return isOwn ? { refusal: event.refusal } : undefined;
    case 'joined':
    case 'left':
    case 'died':
    case 'revived':
      return isOwn ? undefined : { team: event.type };
    case 'beckoned':
      return { team: isOwn ? 'awaited' : 'beckoned' };
    case 'pvpOn':
    case 'pvpOff':
      return { team: event.type };
    default:
      return undefined;
  }
}

/** The latest line replaces any refusal, and the same word about the team. */
export function withLatest<Line extends LogEntry>(lines: readonly Line[], latest: Line): Line[] {
  const isRepeat = (line: Line) => 'team' in line && 'team' in latest && line.team === latest.team;
  return [...lines.filter((line) => !('refusal' in line || isRepeat(line))), latest].slice(
    -MOST_NEWS,
  );
}
