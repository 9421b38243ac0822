import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit } from '@/db/commit';
import { players, sessions } from '@/db/schema/players';
import { optionalSetting } from '../settings';
import { ADMIN_NAME } from './admin-name';
import { checkPassword, digestOf, planPassword } from './passwords';

/**
 * Whether this is the admin's password as the settings have it. If so, the account is created or
 * brought up to date, which ends the sessions opened under an earlier password.
 */
export async function admitBuiltInAdmin(password: string): Promise<boolean> {
  const setting = optionalSetting('ADMIN_PASSWORD');
  const expected = setting ? digestOf(setting) : optionalSetting('SPIELKISTE_ADMIN_DIGEST');
  if (digestOf(password) !== expected) {
    return false;
  }

  const newId = crypto.randomUUID();
  const [{ id } = { id: newId }] = await db()
    .insert(players)
    .values({
      id: newId,
      name: ADMIN_NAME,
      username: ADMIN_NAME,
      email: `${newId}@players.invalid`,
      isAdmin: true,
    })
    .onConflictDoUpdate({ target: players.username, set: { isAdmin: true } })
    .returning({ id: players.id });
  if (!(await checkPassword(id, password))) {
    const { statements } = await planPassword(id, password);
    await commit([...statements, db().delete(sessions).where(eq(sessions.playerId, id))]);
  }
  return true;
}
