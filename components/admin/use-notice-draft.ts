import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { client } from '@/lib/admin/api';
import type { Notice } from '@/lib/admin/notices/contract';
import type { NoticeName } from '@/lib/admin/notices/text';
import type { Failure } from '@/lib/platform/browser/http';
import { storage } from '@/lib/platform/browser/storage';
import { LANGUAGES, type Language } from '@/lib/platform/language';

/** `revision` is the one that the edit began from. */
type Draft = Pick<Notice, 'texts' | 'revision'>;

/** Kept in the browser, so that neither a reload nor another page costs an unpublished edit. */
const useDrafts = create<Partial<Record<NoticeName, Draft>>>()(
  persist(() => ({}), {
    name: 'spielkiste.notices.v1',
    storage: createJSONStorage(() => storage),
    // What another tab has published or discarded is gone here too.
    merge: (stored) => stored ?? {},
  }),
);

/** Tabs share one draft, or else the one that types last would write over the other's. */
function followOtherTabs(): () => void {
  const follow = () => useDrafts.persist.rehydrate();
  follow();
  addEventListener('storage', follow);
  return () => removeEventListener('storage', follow);
}

export function useNoticeDraft(name: NoticeName, loaded: Notice) {
  const [published, setPublished] = useState(loaded);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const kept = useDrafts((drafts) => drafts[name]);
  const isChanged = LANGUAGES.some((each) => kept && kept.texts[each] !== published.texts[each]);
  const { texts, revision } = kept && isChanged ? kept : published;
  const keep = (draft?: Draft) => useDrafts.setState({ [name]: draft });
  useEffect(followOtherTabs, []);

  /** Replaces the revision that the page shows, and no later one. */
  async function publish(): Promise<void> {
    const path = '/api/admin/notices/{name}';
    const params = { name };
    setBusy(true);
    const reply = await client.put(path, {
      params,
      body: { texts, revision: published.revision },
    });
    const isOvertaken = !reply.ok && reply.code === 'notice_changed';
    const latest = isOvertaken ? await client.get(path, { params }) : reply;
    setBusy(false);
    setFailure(latest.ok ? null : latest);
    if (latest.ok) {
      setPublished(latest.data);
    }
    if (reply.ok) {
      keep(undefined);
    }
  }

  return {
    published,
    texts,
    isChanged,
    /** Somebody has published since this edit began. */
    isOvertaken: revision !== published.revision,
    isBusy,
    failure,
    type: (language: Language, text: string) =>
      keep({ revision, texts: { ...texts, [language]: text } }),
    discard() {
      keep(undefined);
      setFailure(null);
    },
    publish,
  };
}
