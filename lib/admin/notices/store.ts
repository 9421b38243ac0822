import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { notices } from '@/db/schema/admin';
import type { Notice } from './contract';
import type { NoticeName } from './text';

const UNWRITTEN: Notice = { texts: { de: '', en: '' }, revision: 0, updatedAt: null };

export async function readNotice(name: NoticeName): Promise<Notice> {
  const { texts, revision, updatedAt } = notices;
  const [notice] = await db()
    .select({ texts, revision, updatedAt })
    .from(notices)
    .where(eq(notices.name, name));
  return notice ?? UNWRITTEN;
}
