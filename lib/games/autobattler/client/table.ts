// What a page reads from the state about the other seats.
import type { Opponent, State } from '../contract';
import type { ShownFight } from './fight/recording';

export function opponentAt({ opponents }: State, seat: number | null | undefined) {
  return opponents.find((opponent) => opponent.seat === seat);
}

/** Whether the player is out of a game that goes on. */
export function isWatching({ placement, phase }: State): boolean {
  return placement !== null && phase !== 'finished';
}

/** The other people who are still in, and there. */
export function companyOf({ opponents }: State): Opponent[] {
  return opponents.filter(({ occupant, placement }) => occupant === 'person' && placement === null);
}

/** Whom a player who is out is watching: their choice while that one is in, or else a person. */
export function followedIn(state: State, choice: number | null): Opponent | undefined {
  const living = state.opponents.filter(({ placement }) => placement === null);
  return living.find(({ seat }) => seat === choice) ?? companyOf(state)[0] ?? living[0];
}

/** The fight between two states: the player's own or, once they are out, that of whom they follow. */
export function fightBetween(before: State, after: State, choice: number | null) {
  const isNew = (fight: ShownFight | null) => fight !== null && fight.round >= before.round;
  if (before.phase === 'finished') {
    return undefined;
  }
  if (before.placement === null) {
    return [after.last_fight].find(isNew) ?? undefined;
  }
  const followed = followedIn(before, choice)?.seat;
  const fights = after.table?.fights.filter(isNew) ?? [];
  return (
    fights.find(({ seat }) => seat === followed) ??
    fights.find(({ rival }) => rival === followed) ??
    fights[0]
  );
}

/** For answers that have overtaken each other. */
export function isOlder(state: State, than: State): boolean {
  return state.table && than.table
    ? (state.table.version - than.table.version || state.table.now - than.table.now) < 0
    : state.version < than.version;
}
