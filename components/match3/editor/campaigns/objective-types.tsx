'use client';

import { Pencil, Plus, Sigma, Trash2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Empty, Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { typeApi } from '@/lib/games/match3/client/editor/api';
import { textIn } from '@/lib/games/match3/describe';
import type { ObjectiveType } from '@/lib/games/match3/editor/contract';
import { Terms } from '../../objectives';
import { Tool } from '../controls';
import { TypeDialog } from './type-dialog';

export function ObjectiveTypes() {
  const t = useTranslations('match3Editor.types');
  const language = useLocale();
  const asked = useRead(typeApi.list());
  const [edited, setEdited] = useState<ObjectiveType | 'new' | null>(null);
  const [doomed, setDoomed] = useState<ObjectiveType | null>(null);
  const nameOf = ({ formula }: ObjectiveType) => ({ name: textIn(formula.name, language) });

  // Also after a refusal, which may be due to another admin's change.
  function close(): void {
    setEdited(null);
    setDoomed(null);
    asked.reload();
  }

  return (
    <Panel title={t('title')} text={t('text')}>
      <Loaded asked={asked}>
        {(types) =>
          types.length === 0 ? (
            <Empty icon={<Sigma />}>{t('none')}</Empty>
          ) : (
            <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
              {types.map((type) => (
                <li
                  key={type.id}
                  className="flex items-center rounded-2xl bg-night-900 py-1.5 pr-1.5 pl-3"
                >
                  <span className="wrap-anywhere min-w-0 flex-1 font-semibold">
                    {nameOf(type).name}
                    <Terms formula={type.formula} skin="vault" />
                  </span>
                  <Tool label={t('changeOne', nameOf(type))} onClick={() => setEdited(type)}>
                    <Pencil />
                  </Tool>
                  <Tool label={t('discardOne', nameOf(type))} onClick={() => setDoomed(type)}>
                    <Trash2 />
                  </Tool>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <Button className="sm:self-start" onClick={() => setEdited('new')}>
        <Plus />
        {t('add')}
      </Button>
      {edited && <TypeDialog type={edited === 'new' ? undefined : edited} onClose={close} />}
      {doomed && (
        <ActionDialog
          title={t('discardTitle')}
          text={t('discardText', nameOf(doomed))}
          submit={t('discard')}
          isDestructive
          action={() => typeApi.discard(doomed)}
          onClose={close}
        />
      )}
    </Panel>
  );
}
