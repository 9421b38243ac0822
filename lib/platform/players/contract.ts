import * as z from 'zod';
import { emptyObject, gameNameField, millisField, nameField, refusing } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../typed-text';

export const playerSchema = z
  .object({
    id: z.uuid().describe('Stays the same when a guest signs up'),
    name: z.string(),
    hasChosenName: z.boolean().describe('False while a guest has only a made-up name'),
    isGuest: z.boolean(),
    isAdmin: z.boolean(),
    resetCount: z.int().describe('How often an admin has reset one of their games'),
    resets: z
      .partialRecord(gameNameField, z.int())
      .describe('The same per game. A request with a lower `X-Reset-Count` header is refused.'),
    ban: z.object({ reason: z.string(), until: millisField }).nullable(),
  })
  .meta({ id: 'Player' });

export type Player = z.infer<typeof playerSchema>;

const playerAnswer = z.object({ player: playerSchema });

const arrivalSchema = playerAnswer.extend({
  closedGames: z.array(z.object({ game: gameNameField, note: z.string() })),
  partyId: z
    .uuid()
    .nullable()
    .describe('A party that is still on, and that the player was at lately'),
  hasFriends: z.boolean().describe('Requests count too'),
  formerGuests: z.array(z.uuid()).describe('The guests last merged into this account'),
  mayInherit: z
    .boolean()
    .describe('This guest may take what the last one left: no account has a claim to it'),
});

export type Arrival = z.infer<typeof arrivalSchema>;

const recoveryCode = z.string().describe('Shown only now. It replaces any earlier one.');

const signedInAnswer = playerAnswer.extend({
  mergedGuestId: z.uuid().nullable().describe('The guest whose cookie the request carried'),
});

export type SignedIn = z.infer<typeof signedInAnswer>;

const ACCOUNT_LIMIT = { name: 'account', max: 20, windowSeconds: 600 };

const newPasswordField = z
  .string()
  .refine(
    ({ length }) => length >= MIN_PASSWORD_LENGTH && length <= MAX_PASSWORD_LENGTH,
    refusing(
      refusals.invalid_password.with({ min: MIN_PASSWORD_LENGTH, max: MAX_PASSWORD_LENGTH }),
    ),
  )
  .describe(`${MIN_PASSWORD_LENGTH}–${MAX_PASSWORD_LENGTH} characters`);

export const guestRoutes = {
  guest: {
    method: 'post',
    path: '/api/guest',
    summary: 'Become a guest, or learn who you are',
    description:
      'Sets the session cookie. With a valid cookie it renews that and gives the same player.',
    open: true,
    body: z.object({
      lastGuestId: z
        .string()
        .max(64)
        .optional()
        .describe('The guest who last played in this browser'),
    }),
    answer: arrivalSchema,
  },
} as const satisfies RouteTable;

export const accountRoutes = {
  signUp: {
    method: 'post',
    path: '/api/account/sign-up',
    summary: 'Give the current guest a name and a password',
    description: 'The player keeps their id and everything that hangs on it.',
    body: z.object({ name: nameField, password: newPasswordField }),
    answer: playerAnswer.extend({ recoveryCode }),
    refusals: [
      refusals.invalid_name,
      refusals.invalid_password,
      refusals.name_taken,
      refusals.already_signed_up,
    ],
    rateLimit: { name: 'sign-up', max: 20, windowSeconds: 600 },
  },
  signIn: {
    method: 'post',
    path: '/api/account/sign-in',
    summary: 'Sign in with name and password',
    description:
      'Sets the session cookie, and merges the guest who had it into the account. If either is banned, or the account is `admin`, the guest stays apart, and `POST /api/guest` brings them back after signing out. Letter case in the name does not matter.',
    open: true,
    body: z.object({ name: nameField, password: z.string() }),
    answer: signedInAnswer,
    refusals: [refusals.invalid_name, refusals.wrong_credentials, refusals.too_many_guesses],
  },
  signOut: {
    method: 'post',
    path: '/api/account/sign-out',
    summary: 'End this session, or all of yours',
    body: z.object({ everywhere: z.boolean().optional() }),
    answer: emptyObject,
    despiteBan: true,
  },
  recover: {
    method: 'post',
    path: '/api/account/recover',
    summary: 'Set a new password with the recovery code, and sign in',
    description:
      'Ends all other sessions. The code works once; case, spaces and dashes do not matter.',
    open: true,
    body: z.object({ name: nameField, code: z.string().max(100), password: newPasswordField }),
    answer: signedInAnswer.extend({ recoveryCode }),
    refusals: [
      refusals.invalid_name,
      refusals.invalid_password,
      refusals.wrong_recovery_code,
      refusals.too_many_guesses,
    ],
  },
  changePassword: {
    method: 'post',
    path: '/api/account/password',
    summary: 'Change your password',
    description: 'Ends all your other sessions.',
    body: z.object({ current: z.string(), password: newPasswordField }),
    answer: z.object({ recoveryCode }),
    refusals: [
      refusals.invalid_password,
      refusals.wrong_password,
      refusals.needs_account,
      refusals.built_in_admin,
    ],
    rateLimit: ACCOUNT_LIMIT,
  },
  rename: {
    method: 'post',
    path: '/api/account/name',
    summary: 'Change your name',
    body: z.object({ name: nameField }),
    answer: playerAnswer,
    refusals: [refusals.invalid_name, refusals.name_taken, refusals.built_in_admin],
    rateLimit: ACCOUNT_LIMIT,
  },
  export: {
    method: 'get',
    path: '/api/account/export',
    summary: 'Get everything that is stored about you',
    description: 'Sent in pieces. After a failure midway it breaks off, and is no valid JSON.',
    isHeavy: true,
    answer: z.looseObject({ format: z.int(), exportedAt: millisField, player: playerSchema }),
    despiteBan: true,
    rateLimit: { name: 'export', max: 10, windowSeconds: 600 },
  },
  erase: {
    method: 'post',
    path: '/api/account/delete',
    summary: 'Delete everything that is stored about you',
    body: z.object({ password: z.string().optional().describe('A guest has none') }),
    answer: emptyObject,
    refusals: [refusals.wrong_password, refusals.built_in_admin],
    despiteBan: true,
    rateLimit: ACCOUNT_LIMIT,
  },
} as const satisfies RouteTable;
