import * as z from 'zod';
import { emptyObject, nameField, refusing } from '../api/fields';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../typed-text';

const playerSchema = z
  .object({
    id: z.uuid().describe('Stays the same when a guest signs up'),
    name: z.string(),
    isGuest: z.boolean(),
    resetCount: z.int().describe('Browser copies made under another count are void'),
  })
  .meta({ id: 'Player' });

export type Player = z.infer<typeof playerSchema>;

const playerAnswer = z.object({ player: playerSchema });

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
    body: emptyObject,
    answer: playerAnswer,
  },
} as const satisfies RouteTable;

export const accountRoutes = {
  signUp: {
    method: 'post',
    path: '/api/account/sign-up',
    summary: 'Give the current guest a name and a password',
    description: 'The player keeps their id and everything that hangs on it.',
    body: z.object({ name: nameField, password: newPasswordField }),
    answer: playerAnswer,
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
    description: 'Sets the session cookie. Letter case in the name does not matter.',
    open: true,
    body: z.object({ name: nameField, password: z.string() }),
    answer: playerAnswer,
    refusals: [refusals.invalid_name, refusals.wrong_credentials, refusals.too_many_guesses],
  },
  signOut: {
    method: 'post',
    path: '/api/account/sign-out',
    summary: 'End this session',
    body: emptyObject,
    answer: emptyObject,
  },
} as const satisfies RouteTable;
