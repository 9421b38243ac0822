import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import type { Theme } from '@/lib/games/match3/content/design';
import { ConfirmDialog } from '../confirm-dialog';
import { Sketch } from './sketch';

/** Asks before unsaved work is replaced as a whole, since the undo steps do not outlast the page. */
export function useReplaceDraft(editor: EditorState, theme: Theme) {
  const t = useTranslations('match3Editor.draft.replace');
  const [asked, setAsked] = useState<{ replace(): void } | null>(null);

  return {
    replaceDraft: (replace: () => void) =>
      editor.store.getState().isChanged ? setAsked({ replace }) : replace(),
    question: asked && (
      <ConfirmDialog
        title={t('title')}
        text={t('text')}
        confirm={t('confirm')}
        isDestructive
        onConfirm={asked.replace}
        onClose={() => setAsked(null)}
      >
        <Sketch level={editor.plan} theme={theme} className="mx-auto size-32 short:hidden" />
      </ConfirmDialog>
    ),
  };
}
