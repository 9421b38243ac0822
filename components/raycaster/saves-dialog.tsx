'use client';

import { History, Save, Upload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { SaveNotices } from '@/components/shell/save-notices';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import {
  OLD_KEY_PREFIX,
  parseSave,
  type Refusal,
  readSaveFile,
} from '@/lib/games/raycaster/client/saves/save-file';
import { MAX_NAMED_SAVES } from '@/lib/games/raycaster/client/saves/save-store';
import type { Session } from '@/lib/games/raycaster/client/session';
import type { SavedGame } from '@/lib/games/raycaster/save-format';
import { storage } from '@/lib/platform/browser/storage';
import { cleanName, isValidName, MAX_NAME_LENGTH } from '@/lib/platform/typed-text';
import { SaveRow } from './save-row';

interface Outcome {
  readonly tone: 'info' | 'bad';
  readonly text: string;
}

export function SavesDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const t = useTranslations('raycaster.saves');
  const { saveStore } = session;
  const saves = useStore(saveStore.store, (state) => state.saves);
  const canSave = useStore(session.store, ({ phase }) => phase === 'paused');
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const refuse = (text: string) => setOutcome({ tone: 'bad', text });

  useEffect(() => {
    saveStore.sync();
  }, [saveStore]);

  function adopt(read: SavedGame | Refusal): void {
    if ('problem' in read) {
      refuse(t(`problems.${read.problem}`, { field: 'field' in read ? read.field : '' }));
      return;
    }
    const save = saveStore.adopt(read, t('imported'));
    if (save) {
      session.load(save, 'paused');
    } else {
      refuse(t('full', { max: MAX_NAMED_SAVES }));
    }
  }

  async function importFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) {
      adopt(await readSaveFile(file));
      // Or choosing the same file again would go unnoticed.
      input.value = '';
    }
  }

  return (
    <Dialog title={t('title')} onClose={onClose}>
      {canSave && <SaveForm session={session} onOutcome={setOutcome} />}
      {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
      <SaveNotices status={saveStore.status} />
      {saves.length === 0 && <p className="text-muted">{t('none')}</p>}
      <ul className="-m-1 grid max-h-[42dvh] gap-2 overflow-y-auto p-1 empty:hidden short:max-h-none">
        {saves.map((save) => (
          <SaveRow
            key={save.slot}
            save={save}
            onLoad={() => session.load(save)}
            onDelete={async () => (await saveStore.remove(save.slot)) || refuse(t('notDeleted'))}
          />
        ))}
      </ul>
      <div className="grid gap-3">
        {storage.keysAfter(OLD_KEY_PREFIX).map((name) => (
          <Button
            key={name}
            onClick={() => adopt(parseSave(storage.getItem(OLD_KEY_PREFIX + name) ?? ''))}
          >
            <History />
            <span className="wrap-anywhere">{t('openOld', { name })}</span>
          </Button>
        ))}
        <Button onClick={() => picker.current?.click()}>
          <Upload />
          {t('import')}
        </Button>
        <input ref={picker} type="file" hidden onChange={({ target }) => importFile(target)} />
      </div>
    </Dialog>
  );
}

function SaveForm({ session, onOutcome }: { session: Session; onOutcome(outcome: Outcome): void }) {
  const t = useTranslations('raycaster.saves');
  const site = useTranslations('site.refusals');
  const [typed, setTyped] = useState('');
  const name = cleanName(typed);

  function save(): void {
    if (!isValidName(name)) {
      onOutcome({ tone: 'bad', text: site('invalid_name', { max: MAX_NAME_LENGTH }) });
    } else if (session.saveStore.putNamed(session.snapshot(name))) {
      onOutcome({ tone: 'info', text: t('saved', { name }) });
      setTyped('');
    } else {
      onOutcome({ tone: 'bad', text: t('full', { max: MAX_NAMED_SAVES }) });
    }
  }

  return (
    <form
      className="grid grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <TextField label={t('name')} value={typed} onChange={setTyped} autoComplete="off" />
      <Button type="submit" look="primary" className="max-sm:px-3">
        <Save className="max-sm:hidden" />
        {t(session.saveStore.findNamed(name) ? 'replace' : 'save')}
      </Button>
    </form>
  );
}
