'use client';

import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useLocale, useMessages, useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { NumberInput } from '@/components/ui/number-input';
import { Panel } from '@/components/ui/panel';
import { Select } from '@/components/ui/select';
import type { EditorState } from '@/lib/games/match3/client/editor/editor-state';
import {
  choiceKey,
  isOwnCopy,
  objectiveChoices,
  suggestObjective,
} from '@/lib/games/match3/client/editor/objectives';
import { NO_TEXTS, type Theme } from '@/lib/games/match3/content/design';
import { textIn } from '@/lib/games/match3/describe';
import { MAX_OBJECTIVES, MAX_TARGET, MAX_WORDING_LENGTH } from '@/lib/games/match3/editor/plans';
import {
  counterOf,
  type Formula,
  type Objective,
  OPERATORS,
} from '@/lib/games/match3/rules/objectives';
import { CounterPicture, Terms } from '../objectives';
import { TextsField, Tool } from './controls';

interface Props {
  readonly editor: EditorState;
  readonly theme: Theme;
  /** Whether an objective can be given a wording of its own. */
  readonly offersWording: boolean;
  readonly formulas?: readonly Formula[];
}

export function ObjectivesSection({ editor, theme, offersWording, formulas }: Props) {
  const t = useTranslations('match3Editor');
  const plan = useStore(editor.store, (state) => state.plan);
  const { objectives } = plan;
  const choices = objectiveChoices(plan, formulas);
  const next = objectives.length < MAX_OBJECTIVES && suggestObjective(plan);

  return (
    <Panel title={t('objectives.title')}>
      {objectives.map((objective, index) => (
        <ObjectiveFields
          // biome-ignore lint/suspicious/noArrayIndexKey: every field of an objective can change
          key={index}
          {...{ objective, choices, theme, offersWording, formulas }}
          number={index + 1}
          onChange={(changed, field) =>
            editor.edit({ objectives: objectives.with(index, changed) }, field && field + index)
          }
          onRemove={() => editor.edit({ objectives: objectives.toSpliced(index, 1) })}
        />
      ))}
      {next && (
        <Button look="quiet" onClick={() => editor.edit({ objectives: [...objectives, next] })}>
          <Plus />
          {t('objectives.add')}
        </Button>
      )}
    </Panel>
  );
}

interface FieldsProps extends Omit<Props, 'editor'> {
  readonly objective: Objective;
  readonly number: number;
  readonly choices: readonly Objective[];
  /** `field` is given for typing, which is undone as one step. */
  onChange(objective: Objective, field?: string): void;
  onRemove(): void;
}

function ObjectiveFields({
  objective,
  number,
  choices,
  theme,
  offersWording,
  formulas,
  onChange,
  onRemove,
}: FieldsProps) {
  const t = useTranslations('match3Editor');
  const language = useLocale();
  const unnamed = useMessages().match3.objective.composed;
  const { operator, target, description } = objective;

  function labelOf(choice: Objective): string {
    if (choice.type !== 'composed') {
      return t(`counters.${counterOf(choice)}`);
    }
    const name = textIn(choice.formula.name, language) || unnamed;
    return formulas && isOwnCopy(choice, formulas) ? t('objectives.ownCopy', { name }) : name;
  }

  return (
    <fieldset
      aria-label={t('objectives.one', { number })}
      className="grid min-w-0 grid-cols-1 gap-2 rounded-2xl bg-night-900 p-2"
    >
      <div className="flex items-center gap-2">
        <CounterPicture counter={counterOf(objective)} skin={theme} className="size-9" />
        <Select
          label={t('objectives.counter')}
          className="min-w-0 flex-1"
          value={choiceKey(objective)}
          options={choices.map((choice) => ({ value: choiceKey(choice), label: labelOf(choice) }))}
          onChange={(key) =>
            onChange(choices.find((choice) => choiceKey(choice) === key) ?? objective)
          }
        />
        <Tool label={t('objectives.remove')} onClick={onRemove}>
          <Trash2 />
        </Tool>
      </div>
      {objective.type === 'composed' && <Terms formula={objective.formula} skin={theme} />}
      <div className="flex gap-2">
        <Select
          label={t('objectives.operator')}
          className="min-w-0 flex-1"
          value={operator}
          options={OPERATORS.map((value) => ({ value, label: t(`operators.${value}`) }))}
          onChange={(changed) => onChange({ ...objective, operator: changed })}
        />
        <div className="w-26">
          <NumberInput
            label={t('objectives.target')}
            value={target}
            min={0}
            max={MAX_TARGET}
            onChange={(changed) => onChange({ ...objective, target: changed }, 'target')}
          />
        </div>
        {offersWording && (
          <Tool
            label={t('objectives.wording')}
            aria-pressed={description !== undefined}
            onClick={() =>
              onChange({ ...objective, description: description ? undefined : NO_TEXTS })
            }
          >
            <Pencil />
          </Tool>
        )}
      </div>
      {offersWording && description && (
        <TextsField
          label={t('objectives.wording')}
          value={description}
          fallback={{ de: t('objectives.usual'), en: t('objectives.usual') }}
          maxLength={MAX_WORDING_LENGTH}
          onChange={(changed) => onChange({ ...objective, description: changed }, 'description')}
        />
      )}
    </fieldset>
  );
}
