'use client';

import { Upload } from 'lucide-react';
import { useLocale, useMessages, useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import type { FileProblem, FileReader } from '@/lib/games/match3/client/editor/files';

interface Props<T> {
  readonly read: FileReader<T>;
  onRead(data: T): void;
}

/** Asks for a JSON file, and says what is wrong with a bad one. */
export function ImportButton<T>({ read, onRead }: Props<T>) {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const { faults } = useMessages().match3Editor;
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<FileProblem | null>(null);

  async function take(element: HTMLInputElement): Promise<void> {
    const [file] = element.files ?? [];
    const reading = file && (await read(file, language, faults));
    // Otherwise choosing the same file again, once mended, would fire no event.
    element.value = '';
    if (reading && 'data' in reading) {
      onRead(reading.data);
    } else {
      setProblem(reading?.problem ?? null);
    }
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>
        <Upload />
        {t('file.import')}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={({ target }) => take(target)}
      />
      {problem && (
        <Dialog title={t('file.refused')} onClose={() => setProblem(null)}>
          <Notice tone="bad">{t(`file.${problem.kind}`, problem.values)}</Notice>
          <p className="text-muted text-sm">{t('file.unchanged')}</p>
        </Dialog>
      )}
    </>
  );
}
