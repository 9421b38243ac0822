import { usePreferences } from '@/lib/platform/browser/preferences';
import type { GameName } from '@/lib/platform/game-names';
import { type Binding, type Bindings, Input } from './input';
import { learnKeyName } from './key-names';

type Choices = Readonly<Record<string, string>>;

/** A chosen key replaces its action's first key, and stops doing whatever else it did. */
export function applyKeyChoices<Action extends string>(
  game: GameName,
  usual: Bindings<Action>,
  choices: Choices = usePreferences.getState().keys,
): Bindings<Action> {
  const entries = Object.entries<Binding>(usual);
  const taken = new Set(entries.map(([action]) => choices[`${game}.${action}`]));
  const chosen = entries.map(([action, binding]) => {
    const choice = choices[`${game}.${action}`];
    const free = binding.keys.slice(choice ? 1 : 0).filter((key) => !taken.has(key));
    return [action, { ...binding, keys: choice ? [choice, ...free] : free }];
  });
  return Object.fromEntries(chosen);
}

/** An input that follows the player's chosen keys, and reports a held key only once. */
export function inputWithChoices<Action extends string>(
  game: GameName,
  usual: Bindings<Action>,
  onPress: (action: Action) => void,
  signal: AbortSignal,
): Input<Action> {
  const chosen = () => applyKeyChoices(game, usual);
  const input = new Input(chosen(), (action, isRepeat) => isRepeat || onPress(action), signal);
  const unsubscribe = usePreferences.subscribe(() => {
    input.bindings = chosen();
  });
  signal.addEventListener('abort', unsubscribe);
  const isBound = (code: string) =>
    Object.values<Binding>(input.bindings).some(({ keys }) => keys.includes(code));
  addEventListener('keydown', (event) => isBound(event.code) && learnKeyName(event), { signal });
  return input;
}

/** If another action had this as its first key, the two swap, so that none is left without. */
export function chooseKey<Action extends string>(
  game: GameName,
  usual: Bindings<Action>,
  action: Action,
  key: string,
): void {
  const current = applyKeyChoices(game, usual);
  const [freed] = current[action].keys;
  const rival = Object.entries<Binding>(current).find(([, { keys }]) => keys[0] === key)?.[0];
  usePreferences.setState(({ keys }) => ({
    keys: {
      ...keys,
      ...(rival && freed && { [`${game}.${rival}`]: freed }),
      [`${game}.${action}`]: key,
    },
  }));
}

export function forgetKeyChoices(game: GameName): void {
  usePreferences.setState(({ keys }) => ({
    keys: Object.fromEntries(Object.entries(keys).filter(([name]) => !name.startsWith(`${game}.`))),
  }));
}
