// A room keeps, for each seat, the running total of what its player has gained or spent there.
// The player's own save keeps how much of that total it contains. Booking the difference is
// therefore safe to repeat, and also right after the host has gone back to an earlier save.
import * as z from 'zod/mini';
import { clamp, max } from '@/lib/engine/math';
import { growBag, MAX_EXTENSIONS } from '../rules/items/bag';
import type { Hero, Profile } from '../rules/state';
import { profileSchema } from '../run-schema';

/** `id` is drawn by the player. Totals under different ids have nothing to do with each other. */
export const tallySchema = z.object({
  id: z.string().check(z.maxLength(32)),
  souls: z.int32(),
  extensions: z.int32(),
  /** In a guest's own save: the souls of purchases that they asked for, and that are not booked yet. */
  asked: z.optional(z.int32()),
});

/** What a player brings to a room: their profile, and how much of the room's total is in it. */
export const walletSchema = z.object({ profile: profileSchema, booked: tallySchema });

/** What a hero would own without this room. */
export const baseSchema = z.extend(tallySchema, {
  /** Souls that a guest has kept from beyond the save to which the host has returned. */
  ahead: z.optional(z.int32()),
  /** The same for bag extensions. */
  extensionsAhead: z.optional(z.int32()),
});

export type Base = z.infer<typeof baseSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Wallet = z.infer<typeof walletSchema>;

/** The room's total for a seat, with what its hero has learned and unlocked. */
export interface Statement {
  readonly total: Tally;
  readonly profile: Pick<Profile, 'blueprints' | 'classes' | 'classId'>;
}

function less(profile: Profile, { id, souls, extensions }: Tally): Tally {
  return { id, souls: profile.souls - souls, extensions: profile.extensions - extensions };
}

/** `base` is what the hero would own without this room. */
export function statementOf({ profile }: Hero, base: Tally): Statement {
  return { total: less(profile, base), profile };
}

export function book({ profile, booked }: Wallet, { total, profile: stated }: Statement): Wallet {
  const extensions = profile.extensions + total.extensions - booked.extensions;
  return {
    profile: {
      souls: max(0, profile.souls + total.souls - booked.souls),
      blueprints: [...new Set([...profile.blueprints, ...stated.blueprints])],
      classes: [...new Set([...profile.classes, ...stated.classes])],
      classId: stated.classId,
      extensions: clamp(extensions, 0, MAX_EXTENSIONS),
    },
    booked: total,
  };
}

/** Notes that the guest has ordered purchases for this many souls. */
export function ask({ profile, booked }: Wallet, souls: number): Wallet {
  return { profile, booked: { ...booked, asked: (booked.asked ?? 0) + souls } };
}

/** The host's page may say anything, so a guest loses only the souls that they asked to spend. */
export function bookAsGuest(wallet: Wallet, statement: Statement): Wallet {
  const { profile, booked } = book(wallet, statement);
  const { souls, extensions } = wallet.profile;
  const asked = wallet.booked.asked ?? 0;
  const spent = clamp(souls - profile.souls, 0, asked);
  return {
    profile: {
      ...profile,
      souls: max(profile.souls, souls - spent),
      extensions: max(profile.extensions, extensions),
    },
    booked: { ...booked, asked: asked - spent },
  };
}

/** Gives a hero their player's profile, with whatever is not booked yet. Returns the new base. */
export function bringIn(hero: Hero, base: Base | undefined, wallet: Wallet, booking = book): Base {
  const own = base?.id === wallet.booked.id ? base : undefined;
  const statement = own
    ? statementOf(hero, own)
    : { total: wallet.booked, profile: wallet.profile };
  const { profile } = booking(wallet, statement);
  const stated = book(wallet, statement).profile;
  hero.profile = profile;
  growBag(hero);
  return {
    ...less(wallet.profile, wallet.booked),
    ahead: (own?.ahead ?? 0) + profile.souls - stated.souls,
    extensionsAhead: (own?.extensionsAhead ?? 0) + profile.extensions - stated.extensions,
  };
}

export function holdingsOf({ profile: { souls, extensions }, bag }: Hero) {
  return { souls, extensions, cells: bag.length };
}

/** Takes what a guest is ahead out of what they have gained since `before`, for the second time. */
export function offsetGain(hero: Hero, base: Base, before: ReturnType<typeof holdingsOf>): void {
  const { profile, bag } = hero;
  const souls = clamp(profile.souls - before.souls, 0, base.ahead ?? 0);
  const extensions = clamp(profile.extensions - before.extensions, 0, base.extensionsAhead ?? 0);
  if (souls > 0) {
    profile.souls -= souls;
    base.ahead = (base.ahead ?? 0) - souls;
  }
  if (extensions > 0) {
    profile.extensions -= extensions;
    base.extensionsAhead = (base.extensionsAhead ?? 0) - extensions;
    // Taking an extension is a command of its own, so its cells are still empty.
    bag.splice(before.cells);
    growBag(hero);
  }
}
