'use client';

import { Eraser, FlipVertical2, Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { resize, withLayout } from '@/lib/games/match3/client/editor/brushes';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { type AnyBrush, paintLevel } from '@/lib/games/match3/client/editor/track-brushes';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Place } from '@/lib/games/match3/rules/board';
import { Tool } from './controls';
import { PaintGrid } from './paint-grid';
import { Palette } from './palette';
import { Sketch } from './sketch';

export function BoardPainter({ editor, theme }: { editor: EditorState; theme: Theme }) {
  const t = useTranslations('match3Editor');
  const { plan, past, future } = useStore(editor.store);
  const [brush, setBrush] = useState<AnyBrush>('jelly');
  const [isMirrored, setMirrored] = useState(false);
  useUndoKeys(editor);

  function paint(place: Place, stroke?: object): void {
    editor.edit(paintLevel(editor.plan, place, brush, isMirrored), stroke);
  }

  function clear(): void {
    const empty = resize([], plan.layout[0]?.length ?? 0, plan.layout.length);
    editor.edit({ ...withLayout(plan, empty), tracks: undefined });
  }

  return (
    <section aria-label={t('board.title')} className="panel @container p-3">
      <div className="grid @3xl:grid-cols-[15.5rem_1fr] @xl:grid-cols-[13rem_1fr] grid-cols-1 @xl:grid-rows-[auto_auto_1fr] gap-x-3 gap-y-2">
        <div className="relative @xl:col-start-2 @xl:row-span-3 mx-auto aspect-square w-full max-w-[max(20rem,100dvh-16rem)] short:max-w-[calc(100dvh-1.5rem)]">
          <Sketch level={plan} theme={theme} className="absolute size-full" />
          <PaintGrid level={plan} onPaint={paint} />
        </div>
        <div className="@xl:-mx-1 @xl:row-start-1 flex justify-between">
          <Tool label={t('board.undo')} isOff={past.length === 0} onClick={() => editor.undo()}>
            <Undo2 />
          </Tool>
          <Tool label={t('board.redo')} isOff={future.length === 0} onClick={() => editor.redo()}>
            <Redo2 />
          </Tool>
          <Tool
            label={t('board.mirror')}
            aria-pressed={isMirrored}
            onClick={() => setMirrored(!isMirrored)}
          >
            <FlipVertical2 />
          </Tool>
          <Tool label={t('board.clear')} onClick={clear}>
            <Eraser />
          </Tool>
        </div>
        <Palette brush={brush} theme={theme} onChange={setBrush} />
        <p className="min-h-10 px-1 text-muted text-sm leading-tight">
          <b className="text-cream">{t(`brushes.${brush}.name`)}:</b> {t(`brushes.${brush}.text`)}
        </p>
      </div>
    </section>
  );
}

/** Text fields and dialogs keep these keys to themselves. */
function useUndoKeys(editor: EditorState): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isTaken = (event.target as Element).closest('input:not([type]), dialog');
      if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y') && !isTaken) {
        event.preventDefault();
        editor[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
      }
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [editor]);
}
