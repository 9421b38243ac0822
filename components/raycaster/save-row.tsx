'use client';

import { Download, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { writeSaveFile } from '@/lib/games/raycaster/client/saves/save-file';
import { kindOf, type StoredGame } from '@/lib/games/raycaster/client/saves/save-store';
import type { SavedGame } from '@/lib/games/raycaster/save-format';
import { downloadJson } from '@/lib/platform/browser/download';
import { useSaveTexts } from './use-save-texts';

interface Props {
  readonly save: StoredGame;
  onLoad(): void;
  onDelete(): void;
}

export function SaveRow({ save, onLoad, onDelete }: Props) {
  const t = useTranslations('raycaster.saves');
  const name = useSaveTexts().titleOf(save.slot, save);
  const [isAsking, setAsking] = useState(false);

  function download(): void {
    const text = writeSaveFile({ name, savedAt: save.savedAt, state: save.state });
    downloadJson(`${name}.raycaster.json`, text);
  }

  return (
    <li className="flex flex-wrap items-center rounded-2xl bg-night-900 pr-1">
      <button
        type="button"
        aria-label={t('load', { name })}
        onClick={onLoad}
        className="min-w-0 flex-1 rounded-2xl px-3 py-2 text-left hover:bg-night-700"
      >
        <SaveSummary title={name} save={save} />
      </button>
      <IconButton label={t('export', { name })} onClick={download}>
        <Download />
      </IconButton>
      {kindOf(save.slot) === 'named' && (
        <IconButton
          label={t('delete', { name })}
          aria-expanded={isAsking}
          onClick={() => setAsking(!isAsking)}
        >
          <Trash2 />
        </IconButton>
      )}
      {isAsking && (
        <Button className="m-2 mb-3 w-full" onClick={onDelete}>
          {t('reallyDelete')}
        </Button>
      )}
    </li>
  );
}

export function SaveSummary({ title, save }: { title: string; save: SavedGame }) {
  const { detailsOf } = useSaveTexts();
  return (
    <>
      <span className="block truncate font-bold">{title}</span>
      {detailsOf(save).map((line) => (
        <span key={line} className="block text-muted text-xs">
          {line}
        </span>
      ))}
    </>
  );
}
