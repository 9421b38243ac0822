'use client';

import { useTranslations } from 'next-intl';
import { type KeyboardEvent, useState } from 'react';
import type { Bindings } from '@/lib/canvas/input';
import { applyKeyChoices, chooseKey, forgetKeyChoices } from '@/lib/canvas/key-choices';
import { learnKeyName } from '@/lib/canvas/key-names';
import { usePreferences } from '@/lib/platform/browser/preferences';
import type { GameName } from '@/lib/platform/game-names';
import { Button } from './button';
import { useKeyName } from './use-key-name';

interface Props<Action extends string> {
  readonly game: GameName;
  readonly usual: Bindings<Action>;
  /** The actions that can be changed, in order, with their names. */
  readonly labels: readonly (readonly [Action, string])[];
}

/** Lets the player give each action another key. The game reads them with `applyKeyChoices`. */
export function KeyBindings<Action extends string>({ game, usual, labels }: Props<Action>) {
  const t = useTranslations('site.keys');
  const nameOf = useKeyName();
  const bindings = applyKeyChoices(
    game,
    usual,
    usePreferences(({ keys }) => keys),
  );
  const [listening, setListening] = useState<Action | null>(null);

  function takeKey(event: KeyboardEvent): void {
    if (listening) {
      // Neither clicks the button nor closes the dialog around it.
      event.preventDefault();
      event.stopPropagation();
      if (event.code !== 'Escape') {
        learnKeyName(event.nativeEvent);
        chooseKey(game, usual, listening, event.code);
      }
      setListening(null);
    }
  }

  return (
    <div className="grid gap-4">
      <ul className="grid gap-x-6 gap-y-1.5 sm:grid-cols-2">
        {labels.map(([action, label]) => {
          const key = listening === action ? t('press') : nameOf(bindings[action].keys[0]);
          return (
            <li key={action} className="flex items-center justify-between gap-3 text-sm">
              {label}
              <button
                type="button"
                aria-label={t('change', { action: label, key })}
                aria-pressed={listening === action}
                onClick={(event) => {
                  event.currentTarget.focus();
                  setListening(action);
                }}
                onKeyDown={takeKey}
                onBlur={() => setListening(null)}
                className="h-9 min-w-16 shrink-0 rounded-lg border-night-950 border-b-3 bg-night-600 px-3 font-semibold aria-pressed:bg-accent aria-pressed:text-night-950"
              >
                {key}
              </button>
            </li>
          );
        })}
      </ul>
      <Button onClick={() => forgetKeyChoices(game)}>{t('reset')}</Button>
    </div>
  );
}
