import { commit } from '@/db/commit';
import { range } from '@/lib/engine/math';
import { placeAmong } from '@/lib/engine/places';
import type { Caller } from '@/lib/platform/api/caller';
import type { Texts } from '@/lib/platform/language';
import type {
  NewEntrant,
  NewRound,
  RoundHooks,
  RunningRound,
  Standing,
} from '@/lib/platform/parties/round-hooks';
import { SEATS } from '../content/figures';
import { ABSENCE_MS, MODE_IDS, MODES } from '../content/modes';
import type { TableBoard } from '../contract';
import { difficultyField, modeField } from '../fields';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { isFinished, seatAt } from '../rules/context';
import { createGame } from '../rules/game';
import { cutShort } from '../rules/rounds';
import { DIFFICULTIES, type FightReport, type Game, type Seat } from '../rules/state';
import { dueAt, settle } from '../rules/timing';
import { announceChange, announceStep } from './news';
import { attendanceOf, drawKey, type SavedTable } from './saved';
import {
  fromTableRow,
  insertTable,
  newTable,
  selectTablesById,
  updateSeenAt,
  updateTable,
} from './table-store';
import { latestFights, opponentView } from './views';
import { noteSeen, ROUNDS_PER_READ } from './visits';

const MAX_TABLES = 2;
/** About as many as a watcher can see before the next ones are fought. */
const SHOWN_FIGHTS = 3;
const MESSAGES = { de, en };

/** Each table with its entrants' seats in the round, by their seats at the table. */
type Plan = readonly { readonly id: string; readonly seats: readonly number[] }[];

export const autobattlerRounds: RoundHooks<Plan> = {
  capacity: { min: 2, max: MAX_TABLES * SEATS },
  summary: { de: de.party.summary, en: en.party.summary },

  async options({ request }) {
    const { party, difficulty } = MESSAGES[request.language];
    return [
      {
        name: 'mode',
        label: party.length,
        initial: 'quick',
        choices: MODE_IDS.toReversed().map((value) => ({ value, label: party[value] })),
      },
      {
        name: 'difficulty',
        label: party.bots,
        initial: 'easy',
        choices: DIFFICULTIES.map((value) => ({ value, label: difficulty[value] })),
      },
    ];
  },

  async start(round) {
    const tables = divide(round.entrants).map((entrants) => ({
      saved: openTable(round, entrants),
      seats: entrants.map(({ seat }) => seat),
    }));
    return {
      plan: tables.map(({ saved, seats }) => ({ id: saved.id, seats })),
      writes: tables.flatMap(({ saved }) => insertTable(saved)),
    };
  },

  async follow(round, caller) {
    const { plan, now } = round;
    const rows = await selectTablesById(plan.map(({ id }) => id));
    const found = rows.flatMap((row) => fromTableRow(row) ?? []);
    await Promise.all(found.map((saved) => releaseSeats(saved, round, caller)));
    const stepped = found.filter((saved) => advance(saved, round));

    // A request to the party counts as one to the table.
    for (const saved of found.filter((each) => !stepped.includes(each))) {
      const own = saved.occupants.find(({ playerId }) => playerId === caller.playerId);
      const wasAway = own !== undefined && now >= own.seenAt + ABSENCE_MS;
      const seen = own && noteSeen(saved, own, now);
      if (seen && (await commit([seen])) && wasAway) {
        await announceChange(caller, saved);
      }
    }

    const tables = plan.map(({ id, seats }) => ({
      seats,
      saved: found.find((saved) => saved.id === id),
    }));
    const hasBegun = found.some(({ game }) =>
      game.seats.some(({ hp }) => hp !== MODES[game.mode].startingHp),
    );
    const wakeAt = Math.min(...found.map((saved) => dueAt(saved.game, attendanceOf(saved, now))));
    return {
      standings: tables.flatMap(({ seats, saved }) =>
        seats.map((seat, index) => ({
          seat,
          ...(saved ? standingOf(saved, index) : NO_RESULT),
          ...(!hasBegun && { place: null }),
        })),
      ),
      boards: tables.flatMap(({ seats, saved }) =>
        saved ? { seats, data: boardOf(saved, now) } : [],
      ),
      wakeAt: Number.isFinite(wakeAt) ? wakeAt : undefined,
      writes: stepped.flatMap(updateTable),
      publish: () => Promise.all(stepped.map((saved) => announceStep(caller, saved))),
    };
  },
};

/** Entrants come in the order of their points, and are dealt to two tables as A, B, B, A, A, B… */
function divide(entrants: readonly NewEntrant[]): (readonly NewEntrant[])[] {
  return entrants.length <= SEATS
    ? [entrants]
    : range(MAX_TABLES).map((table) =>
        entrants.filter((_, rank) => Math.ceil(rank / 2) % MAX_TABLES === table),
      );
}

function openTable(round: NewRound, entrants: readonly NewEntrant[]): SavedTable {
  const { options, startsAt } = round;
  const difficulty = difficultyField.parse(options.difficulty);
  const mode = modeField.parse(options.mode);
  const people = range(entrants.length);
  const now = Date.now();
  return newTable(
    createGame({ key: drawKey(), mode, people, difficulty, startsAt }),
    difficulty,
    entrants.map(({ playerId, name, isAway }) => ({
      playerId,
      name,
      seenAt: isAway ? now - ABSENCE_MS : now,
    })),
    round.id,
  );
}

/** Whoever has left the party is absent at once, however recent their last request. */
async function releaseSeats(saved: SavedTable, round: RunningRound<Plan>, caller: Caller) {
  const seenAt = round.now - ABSENCE_MS;
  const gone = saved.occupants.filter(
    (occupant) =>
      occupant.playerId !== null &&
      occupant.seenAt > seenAt &&
      round.entrants.some(({ playerId, isAway }) => isAway && playerId === occupant.playerId),
  );
  for (const occupant of gone) {
    occupant.seenAt = seenAt;
  }
  if (gone.length > 0 && (await commit(gone.map((occupant) => updateSeenAt(saved.id, occupant))))) {
    await announceChange(caller, saved);
  }
}

/** Whether the game has changed. */
function advance(saved: SavedTable, { now, isEnding }: RunningRound<Plan>): boolean {
  const { game } = saved;
  const hasStepped = settle(game, attendanceOf(saved, now), ROUNDS_PER_READ);
  if (isEnding && !isFinished(game)) {
    cutShort(game);
    return true;
  }
  return hasStepped;
}

/** For a table that is unreadable, or gone with the last of its players. */
const NO_RESULT = { place: null, text: { de: '', en: '' }, isDone: true, matchId: null };

/** Only people count for the place, so that bots take nobody's points. */
function standingOf({ id, game, occupants }: SavedTable, index: number): Omit<Standing, 'seat'> {
  const seat = seatAt(game, index);
  const people = occupants.map((occupant) => seatAt(game, occupant.seat));
  const isPlayedOut = placementOf(game, seat) > 0;
  return {
    place: placeAmong(
      people,
      seat,
      (a, b) => placementOf(game, a) - placementOf(game, b) || b.hp - a.hp,
    ),
    text: isPlayedOut ? textOf('place', seat.placement) : textOf('life', seat.hp),
    share: Math.min(1, seat.hp / MODES[game.mode].startingHp),
    isDone: seat.placement !== null,
    matchId: id,
  };
}

/** 0 for one who is still in, or was when the game was ended. Those rank by life, and may tie. */
function placementOf(game: Game, { placement, finalRound }: Seat): number {
  return game.isCutShort && finalRound === game.round ? 0 : (placement ?? 0);
}

function textOf(name: 'place' | 'life', value: number | null): Texts {
  const fill = ({ party }: typeof en) => party[name].replace('{value}', `${value}`);
  return { de: fill(de), en: fill(en) };
}

function boardOf(saved: SavedTable, now: number): TableBoard {
  const { game } = saved;
  const attendance = attendanceOf(saved, now);
  return {
    round: game.round,
    mode: game.mode,
    seats: game.seats.map((seat) => ({
      ...opponentView(saved, seat, attendance),
      ...(seat.placement !== null && { board: seat.finalBoard }),
    })),
    fights: shownFights(game),
    dodged: { de: de.fight.dodged, en: en.fight.dodged },
  };
}

/** Duels between people come first, each once. Rivals read this too, so the loot stays behind. */
function shownFights(game: Game): TableBoard['fights'] {
  const fights = latestFights(game);
  const isShared = ({ rival, ghost }: FightReport) =>
    !ghost && fights.some(({ seat }) => seat === rival);
  return [
    ...fights.filter((fight) => isShared(fight) && !fight.turned),
    ...fights.filter((fight) => !isShared(fight)),
  ]
    .slice(0, SHOWN_FIGHTS)
    .map((fight) => ({ ...fight, loot: { gold: 0, items: [] } }));
}
