'use client';

import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button } from '@/components/ui/button';
import { LABEL } from '@/components/ui/fields';
import { NumberInput } from '@/components/ui/number-input';
import { Select } from '@/components/ui/select';
import { typeApi } from '@/lib/games/match3/client/editor/api';
import { NO_TEXTS } from '@/lib/games/match3/content/design';
import type { ObjectiveType } from '@/lib/games/match3/editor/contract';
import { findFormulaFault } from '@/lib/games/match3/editor/faults';
import { MAX_TERMS, MAX_TITLE_LENGTH, MAX_WEIGHT } from '@/lib/games/match3/editor/plans';
import { EVENTS, type Term } from '@/lib/games/match3/rules/objectives';
import type { Reply } from '@/lib/platform/browser/http';
import { EmblemPicture } from '../../painting';
import { TextsField, Tool } from '../controls';

/** Composes an objective type: a new one, unless `type` is given. */
export function TypeDialog({
  type,
  onClose,
}: {
  type: ObjectiveType | undefined;
  onClose(): void;
}) {
  const t = useTranslations('match3Editor');
  const [name, setName] = useState(type?.formula.name ?? NO_TEXTS);
  const [terms, setTerms] = useState<readonly Term[]>(
    type?.formula.terms ?? [{ event: 'red', weight: 1 }],
  );
  const unused = EVENTS.filter((event) => !terms.some((term) => term.event === event));
  const [next] = terms.length < MAX_TERMS ? unused : [];

  async function save(): Promise<Reply<unknown>> {
    const formula = { name, terms };
    const fault = findFormulaFault(formula);
    if (fault) {
      return { ok: false, status: 400, code: 'invalid_plan', message: t(`faults.${fault.kind}`) };
    }
    return type ? typeApi.save(type, formula) : typeApi.add(formula);
  }

  return (
    <ActionDialog
      title={t(type ? 'types.change' : 'types.add')}
      text={type && t('types.copies')}
      submit={t('save')}
      action={save}
      onClose={onClose}
    >
      <TextsField
        label={t('details.name')}
        value={name}
        maxLength={MAX_TITLE_LENGTH}
        onChange={setName}
      />
      <fieldset className="grid min-w-0 grid-cols-1 gap-2">
        <legend className={`${LABEL} mb-1.5`}>{t('types.terms')}</legend>
        {terms.map((term, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: both fields of a term can change
          <div key={index} className="flex items-center gap-1.5">
            <EmblemPicture emblem={term.event} skin="vault" className="size-8 max-sm:hidden" />
            <Select
              label={t('types.event', { number: index + 1 })}
              className="min-w-0 flex-1"
              value={term.event}
              options={EVENTS.filter((event) => event === term.event || unused.includes(event)).map(
                (value) => ({ value, label: t(`counters.${value}`) }),
              )}
              onChange={(event) => setTerms(terms.with(index, { ...term, event }))}
            />
            <div className="w-15">
              <NumberInput
                label={t('types.weight', { number: index + 1 })}
                value={term.weight}
                min={1}
                max={MAX_WEIGHT}
                onChange={(weight) => setTerms(terms.with(index, { ...term, weight }))}
              />
            </div>
            <Tool
              label={t('types.removeTerm', { number: index + 1 })}
              isOff={terms.length === 1}
              onClick={() => setTerms(terms.toSpliced(index, 1))}
            >
              <Trash2 />
            </Tool>
          </div>
        ))}
        {next && (
          <Button look="quiet" onClick={() => setTerms([...terms, { event: next, weight: 1 }])}>
            <Plus />
            {t('types.addTerm')}
          </Button>
        )}
      </fieldset>
    </ActionDialog>
  );
}
