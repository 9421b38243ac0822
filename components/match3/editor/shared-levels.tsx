'use client';

import { Library, Pencil, Trash2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, PageLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { Empty } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import { ownLevelApi } from '@/lib/games/match3/client/editor/api';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { textIn } from '@/lib/games/match3/describe';
import type { SharedLevel } from '@/lib/games/match3/editor/contract';
import { Tool } from './controls';
import { Sketch } from './sketch';
import { useReplaceDraft } from './use-replace-draft';

/** A button that opens the list of the levels that this player has shared. */
export function SharedLevels({ editor }: { editor: EditorState }) {
  const t = useTranslations('match3Editor');
  const [isOpen, setOpen] = useState(false);
  const { replaceDraft, question } = useReplaceDraft(editor, editor.store.getState().theme);

  function edit({ stage: { name, role, theme, level } }: SharedLevel): void {
    editor.load({ name, role, ...level });
    editor.setTheme(theme);
    setOpen(false);
  }

  return (
    <>
      <Button className="max-sm:px-3.5" onClick={() => setOpen(true)}>
        <Library />
        <span className="max-sm:sr-only">{t('own.shared')}</span>
      </Button>
      {isOpen && (
        <ListDialog
          onEdit={(level) => replaceDraft(() => edit(level))}
          onClose={() => setOpen(false)}
        />
      )}
      {question}
    </>
  );
}

function ListDialog({ onEdit, onClose }: { onEdit(level: SharedLevel): void; onClose(): void }) {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const asked = useRead(client.query('/api/match3/own-levels'));
  const [doomed, setDoomed] = useState<SharedLevel | null>(null);

  return (
    <>
      <Dialog title={t('own.shared')} onClose={onClose}>
        <Loaded asked={asked}>
          {(levels) =>
            levels.length === 0 ? (
              <Empty icon={<Library />}>{t('own.none')}</Empty>
            ) : (
              <ul className="grid grid-cols-1 gap-2">
                {levels.map((level) => {
                  const { id, stage, players, winners, likes, isListed } = level;
                  const name = textIn(stage.name, language);
                  return (
                    <li key={id} className="flex items-center rounded-2xl bg-night-900 p-1.5">
                      <PageLink
                        href={addresses.challenge(id)}
                        className="flex min-w-0 flex-1 items-center gap-2.5 rounded-xl"
                      >
                        <Sketch
                          level={stage.level}
                          theme={stage.theme}
                          className="size-14 shrink-0 max-[22rem]:hidden"
                        />
                        <span className="min-w-0 leading-tight">
                          <span className="block truncate font-semibold">{name}</span>{' '}
                          <span className="text-muted text-xs">
                            {isListed && `${t('own.listed')} · `}
                            {t('own.figures', { players, winners, likes })}
                          </span>
                        </span>
                      </PageLink>
                      <Tool label={t('own.editCopy', { name })} onClick={() => onEdit(level)}>
                        <Pencil />
                      </Tool>
                      <Tool label={t('own.withdrawOne', { name })} onClick={() => setDoomed(level)}>
                        <Trash2 />
                      </Tool>
                    </li>
                  );
                })}
              </ul>
            )
          }
        </Loaded>
      </Dialog>
      {doomed && (
        <ActionDialog
          title={t('own.withdrawTitle')}
          text={t('own.withdrawText', { name: textIn(doomed.stage.name, language) })}
          submit={t('own.withdraw')}
          isDestructive
          action={() => ownLevelApi.withdraw(doomed.id)}
          onDone={asked.reload}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}
