import type { Player } from './contract';

/** The name of the account that the site itself keeps. Nobody else can have it. */
export const ADMIN_NAME = 'admin';

export function isBuiltInAdmin({ name, isAdmin }: Pick<Player, 'name' | 'isAdmin'>): boolean {
  return isAdmin && name === ADMIN_NAME;
}

/** A guest who signs in to such an account is not merged, but waits until its session ends. */
export function takesNoGuests(account: Player): boolean {
  return account.ban !== null || isBuiltInAdmin(account);
}
