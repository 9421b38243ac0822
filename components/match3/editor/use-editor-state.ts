import { useEffect, useEffectEvent, useState } from 'react';
import { type Draft, EditorState } from '@/lib/games/match3/client/editor/editor-state';

/** Null until it is known whose browser copy to look for. Only the first `saved` counts. */
export function useEditorState(place: string, saved: Draft): EditorState | null {
  const [editor, setEditor] = useState<EditorState | null>(null);
  const open = useEffectEvent(() => EditorState.open(place, saved));
  useEffect(() => {
    open().then(setEditor);
  }, []);
  useEffect(() => {
    const life = new AbortController();
    addEventListener('storage', () => editor?.catchUp(), { signal: life.signal });
    return () => life.abort();
  }, [editor]);
  return editor;
}
