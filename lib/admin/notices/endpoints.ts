import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { notices } from '@/db/schema/admin';
import { implement } from '@/lib/platform/api/app';
import { LOST_RACE, retryLostRaces } from '@/lib/platform/api/race';
import { audit } from '@/lib/platform/audit';
import { LANGUAGES } from '@/lib/platform/language';
import { adminRefusals } from '../refusals';
import { noticeRoutes } from './contract';
import { readNotice } from './store';

const SUMMARIES = {
  legal: { en: 'Edited the legal notice', de: 'Impressum bearbeitet' },
  privacy: { en: 'Edited the privacy notice', de: 'Datenschutzerklärung bearbeitet' },
};

export const noticeEndpoints = implement(noticeRoutes, {
  readNotice: (_caller, { params }) => readNotice(params.name),

  writeNotice: (caller, { params: { name }, body: { revision, texts } }) =>
    retryLostRaces(async () => {
      const stored = await readNotice(name);
      if (LANGUAGES.every((language) => stored.texts[language] === texts[language])) {
        return stored;
      }
      if (stored.revision !== revision) {
        return adminRefusals.notice_changed;
      }
      const notice = { texts, revision: revision + 1, updatedAt: Date.now() };
      const isStored = await commit([
        guarded(
          db()
            .insert(notices)
            .values({ name, ...notice })
            .onConflictDoUpdate({
              target: notices.name,
              set: notice,
              setWhere: eq(notices.revision, revision),
            }),
        ),
        audit(caller, { action: `notice.${name}`, summary: SUMMARIES[name] }),
      ]);
      return isStored ? notice : LOST_RACE;
    }),
});
