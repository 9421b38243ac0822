import * as z from 'zod';
import { codeField, emptyObject, idField, millisField, nameField } from '@/lib/platform/api/fields';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { END_METHODS, type MatchRefusal } from '../rules/match';
import {
  daysField,
  gameParams,
  seatRatingSchema,
  sizeField,
  tagField,
  termsFields,
  timeControlField,
} from './fields';

export const matchRefusals = defineRefusals<MatchRefusal>(
  {
    column_out_of_range: 400,
    column_full: 400,
    not_seated: 403,
    not_running: 409,
    not_your_turn: 409,
    stale_ply: 409,
    game_full: 409,
    opponent_not_arrived: 409,
    draw_offered_already: 409,
    rematch_closed: 409,
    already_begun: 409,
    not_your_choice: 403,
    game_started: 409,
    in_round: 409,
    in_tournament: 409,
    has_days_per_move: 409,
  },
  { de: de.refusals, en: en.refusals },
);

export const termsRefusals = defineRefusals(
  { cannot_be_rated: 400, two_time_limits: 400, open_to_one: 400, watching_off: 403 },
  { de: de.refusals, en: en.refusals },
);

const cellField = z.union([z.literal(0), ...tagField.options]);
const seatSchema = z.object({ name: z.string(), playerTag: tagField });

/** The game as everyone sees it, which is also the data of every real-time event. */
const publicGameSchema = z.object({
  id: z.uuid().describe('Unguessable; whoever has it may watch, unless `watchingOffBy` is set'),
  players: z.array(seatSchema),
  state: z.enum(['Lobby', 'Running', 'Ended']),
  fieldSize: sizeField,
  currentField: z.array(z.array(cellField)).describe('`y` rows of `x` cells, top row first'),
  moves: z.array(z.int()).describe('The columns played, from 0'),
  currentTurn: tagField,
  ply: z.int().describe('The number of discs played'),
  version: z.int().describe('Rises with every change'),
  serverTime: millisField,
  ...termsFields,
  open: z.boolean().describe('Its lobby is or was listed among the open challenges'),
  overLimit: z
    .boolean()
    .describe("Unrated, since its players had used up the day's ten rated games"),
  rematchOverLimit: z.boolean().describe('After the end: the same would hold for a rematch'),
  timeLeft: z
    .array(z.int())
    .nullable()
    .describe('Milliseconds for tags 1 and 2, as of the start of the turn or the end of the game'),
  moveDeadline: millisField.nullable().describe('When the side to move runs out of time'),
  timeoutAt: millisField
    .nullable()
    .describe('When the game then ends: up to 2 s later, for a player who reports `thinkMs`'),
  interrupted: z
    .boolean()
    .describe(
      'After an outage: the clock of the side to move stands still, and `moveDeadline` calls the game off',
    ),
  drawOfferBy: tagField.nullable(),
  ratings: z.array(seatRatingSchema).nullable().describe('For tags 1 and 2, in a rated game'),
  absence: z
    .object({ playerTag: tagField.describe('The absent player'), deadline: millisField })
    .nullable(),
  ended: z
    .object({
      method: z.enum(END_METHODS),
      player: seatSchema.nullable().describe('The winner'),
      replayGameCode: z
        .string()
        .nullable()
        .describe(
          'Set unless a player left, or the game was called off or is in a round or tournament',
        ),
    })
    .nullable(),
  rematch: z
    .object({
      status: z.enum(['offered', 'started', 'declined', 'withdrawn']),
      by: tagField.describe('Who offered, declined or withdrew'),
      gameId: z.uuid().nullable(),
    })
    .nullable(),
  rematchUntil: millisField.nullable().describe('When the replay code expires'),
  previousGameId: z
    .uuid()
    .nullable()
    .describe(
      'The game that this one is a rematch of. In a private game, only its players are told.',
    ),
  series: z
    .object({ wins: z.array(z.int()).describe('For tags 1 and 2'), draws: z.int() })
    .nullable()
    .describe('In a rematch: the score so far, with this game once it has ended'),
  watchingOffBy: tagField.nullable().describe('The player who has turned watching off'),
  inRound: z.boolean().describe("Part of a party's round"),
  tournamentId: z.uuid().nullable().describe('In a private tournament, only its players are told'),
});

const gameSchema = publicGameSchema
  .extend({
    you: tagField.nullable().describe("The caller's tag"),
    gameCode: z
      .string()
      .nullable()
      .describe('The join code, for the creator and a challenged friend while the lobby is open'),
    challenged: z.string().nullable().describe("For the same two: that friend's name"),
  })
  .meta({ id: 'ConnectFourGame' });

const invitationSchema = z.object({
  hostName: z.string(),
  fieldSize: sizeField,
  ...termsFields,
  overLimit: z
    .boolean()
    .describe("It would be unrated: these two have used up the day's rated games"),
  gameId: z.uuid().nullable().describe('Set if the caller already has a seat in this game'),
  challengeId: z.uuid().nullable().describe('The game, if its seat is kept for the caller'),
});

const playerNameField = nameField
  .optional()
  .describe("For this game only. By default, the player's own.");

const newGameSchema = z.object({
  playerName: playerNameField,
  fieldSize: sizeField,
  timeControl: timeControlField.nullish(),
  daysPerMove: daysField.nullish(),
  rated: z.boolean().default(false).describe('Needs a 7×6 board and a clock'),
  public: z.boolean().default(false).describe('Listed among the live games'),
  open: z.boolean().default(false).describe('Listed among the open challenges, and public'),
  friendId: idField.optional().describe('Keeps the second seat for this friend'),
});

export type NewGame = z.infer<typeof newGameSchema>;
export type PublicGame = z.infer<typeof publicGameSchema>;
export type Game = z.infer<typeof gameSchema>;
export type Invitation = z.infer<typeof invitationSchema>;

/** `GameUpdated` covers the changes that have no event of their own, such as offers. */
export type EventName =
  'GameStarted' | 'FieldUpdated' | 'GameEnded' | 'GameDestroyed' | 'GameUpdated';

const codeRefusals = [
  refusals.invalid_code,
  refusals.unknown_code,
  refusals.blocked_by_you,
  refusals.too_many_guesses,
];

const seatAction = {
  method: 'post',
  params: gameParams,
  body: emptyObject,
  answer: gameSchema,
} as const;

export const gameRoutes = {
  create: {
    method: 'post',
    path: '/api/connect-four/games',
    summary: 'Open a lobby',
    description:
      'The creator has tag 1 and moves first. The code lasts a day, or a week with `daysPerMove`.',
    body: newGameSchema.meta({ example: { fieldSize: { x: 7, y: 6 } } }),
    answer: z.object({ gameId: z.uuid(), gameCode: z.string().describe('Six digits') }),
    refusals: [
      refusals.invalid_name,
      refusals.name_taken,
      refusals.not_friends,
      termsRefusals.cannot_be_rated,
      termsRefusals.two_time_limits,
      termsRefusals.open_to_one,
    ],
    rateLimit: { name: 'connect-four-create', max: 100, windowSeconds: 600 },
  },
  invitation: {
    method: 'get',
    path: '/api/connect-four/invitations/{code}',
    summary: 'See who is waiting behind a code, without joining',
    params: z.object({ code: codeField }),
    answer: invitationSchema,
    refusals: [...codeRefusals, matchRefusals.game_full],
  },
  watch: {
    method: 'get',
    path: '/api/connect-four/watch/{code}',
    summary: 'Find the game behind a full invite, or its latest rematch, to watch it',
    description: 'Across a block with either player, the code leads nowhere.',
    params: z.object({ code: codeField }),
    answer: gameSchema,
    refusals: [...codeRefusals, termsRefusals.watching_off, matchRefusals.not_running],
  },
  join: {
    method: 'post',
    path: '/api/connect-four/join',
    summary: 'Join by code, which starts the game',
    description:
      'A seated player gets the game back unchanged. A replay code admits only the same two players, with their tags swapped.',
    body: z.object({ playerName: playerNameField, gameCode: codeField }),
    answer: gameSchema,
    refusals: [
      ...codeRefusals,
      refusals.invalid_name,
      refusals.name_taken,
      matchRefusals.game_full,
      matchRefusals.rematch_closed,
    ],
  },
  read: {
    method: 'get',
    path: '/api/connect-four/games/{id}',
    summary: 'Read a game',
    params: gameParams,
    answer: gameSchema,
    refusals: [termsRefusals.watching_off],
  },
  peek: {
    method: 'get',
    path: '/api/connect-four/games/{id}/peek',
    summary: 'Read a game as it is stored, without counting as having seen it',
    params: gameParams,
    answer: gameSchema,
    refusals: [termsRefusals.watching_off],
  },
  allowWatching: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/watching',
    summary: 'Turn watching off or on, for this game and its rematches',
    description: 'Only the player who turned it off can turn it on.',
    body: z.object({ allowed: z.boolean() }),
    refusals: [
      matchRefusals.not_seated,
      matchRefusals.not_your_choice,
      matchRefusals.in_round,
      matchRefusals.in_tournament,
    ],
  },
  drop: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/drop',
    summary: 'Drop a disc',
    description: "Repeating one's own accepted move is 200 and changes nothing.",
    body: z.object({
      column: z.int().describe('From 0 at the left'),
      ply: z.int().describe('As last read'),
      thinkMs: z
        .int()
        .min(0)
        .optional()
        .describe(
          'From seeing the turn to this move. The rest of the turn is given back, up to a quota.',
        ),
    }),
    refusals: [
      matchRefusals.not_seated,
      matchRefusals.not_running,
      matchRefusals.not_your_turn,
      matchRefusals.stale_ply,
      matchRefusals.column_out_of_range,
      matchRefusals.column_full,
    ],
  },
  resign: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/resign',
    summary: 'Resign, which unlike leaving allows a rematch',
    refusals: [matchRefusals.not_seated, matchRefusals.not_running],
  },
  offerDraw: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/offer-draw',
    summary: "Offer a draw, or accept the opponent's offer",
    description: 'An offer stands until the opponent moves or declines it.',
    refusals: [
      matchRefusals.not_seated,
      matchRefusals.not_running,
      matchRefusals.draw_offered_already,
    ],
  },
  declineDraw: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/decline-draw',
    summary: "Decline the opponent's offer of a draw",
    refusals: [matchRefusals.not_seated],
  },
  leave: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/leave',
    summary: 'Give up a running game, or close a lobby',
    refusals: [matchRefusals.not_seated],
  },
  closeLobby: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/close-lobby',
    summary: 'Take back or decline a challenge',
    description: 'Unlike leaving, this never gives up a game that has started meanwhile.',
    refusals: [matchRefusals.not_seated, matchRefusals.game_started],
  },
  callOff: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/call-off',
    summary: 'End a game without a result, until both players have played a disc',
    refusals: [
      matchRefusals.not_seated,
      matchRefusals.not_running,
      matchRefusals.already_begun,
      matchRefusals.in_round,
      matchRefusals.in_tournament,
    ],
  },
  claimAbsence: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/claim-absence',
    summary: 'Claim that the opponent has gone',
    description:
      "Sets a 60 s deadline, which any request of the opponent to this game clears. The claimant's first request in the 30 s after it ends the game.",
    refusals: [
      matchRefusals.not_seated,
      matchRefusals.not_running,
      matchRefusals.opponent_not_arrived,
      matchRefusals.has_days_per_move,
    ],
  },
  withdrawClaim: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/withdraw-claim',
    summary: "Take back one's own claim of absence",
    refusals: [matchRefusals.not_seated],
  },
  declineRematch: {
    ...seatAction,
    path: '/api/connect-four/games/{id}/decline-rematch',
    summary: 'Decline a rematch of a finished game, or take the offer back',
    refusals: [matchRefusals.not_seated, matchRefusals.rematch_closed],
  },
} as const satisfies RouteTable;
