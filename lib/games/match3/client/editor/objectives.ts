import { clear, collect, fire } from '../../content/design';
import { countObstacle, parseLayout } from '../../rules/board';
import type { Level } from '../../rules/level';
import {
  COLOURS,
  counterOf,
  type Formula,
  measureOf,
  OBSTACLES,
  type Objective,
  SPECIALS,
} from '../../rules/objectives';

/** One objective for each thing that can be counted, with a target that suits this level. */
export function objectiveChoices(
  { layout, objectives }: Level,
  formulas: readonly Formula[] = [],
): Objective[] {
  const board = parseLayout(layout);
  const choices: Objective[] = [
    { type: 'score', subject: null, operator: '>=', target: 5000 },
    { type: 'matches', subject: null, operator: '>=', target: 20 },
    ...OBSTACLES.map((obstacle) => clear(obstacle, Math.max(1, countObstacle(board, obstacle)))),
    ...COLOURS.map((colour) => collect(colour, 25)),
    ...SPECIALS.map((special) => fire(special, 2)),
    { type: 'moves', subject: null, operator: '<=', target: 15 },
    { type: 'time', subject: null, operator: '<=', target: 60 },
    // The level's own copies stay on offer when their types are changed or deleted.
    ...objectives.filter(({ type }) => type === 'composed'),
    ...formulas.map(
      (formula): Objective => ({
        type: 'composed',
        subject: null,
        formula,
        operator: '>=',
        target: 10 * Math.max(...formula.terms.map(({ weight }) => weight)),
      }),
    ),
  ];
  const keys = choices.map(choiceKey);
  return choices.filter((choice, index) => keys.indexOf(choiceKey(choice)) === index);
}

/** Two types may count the same under different names. */
export function choiceKey(objective: Objective): string {
  const names =
    objective.type === 'composed' ? [objective.formula.name.de, objective.formula.name.en] : [];
  return [measureOf(objective), ...names].join('/');
}

/** Whether only the level still has this type: the site's has been changed or deleted. */
export function isOwnCopy(choice: Objective, formulas: readonly Formula[]): boolean {
  return (
    choice.type === 'composed' &&
    !formulas.some((formula) => choiceKey({ ...choice, formula }) === choiceKey(choice))
  );
}

/** What its designer most likely wants next: to have a painted obstacle cleared, or else a colour. */
export function suggestObjective(level: Level): Objective | undefined {
  const board = parseLayout(level.layout);
  const taken = level.objectives.map(counterOf);
  const free = objectiveChoices(level).filter((choice) => !taken.includes(counterOf(choice)));
  return (
    free.find((choice) => choice.type === 'clear' && countObstacle(board, choice.subject) > 0) ??
    free.find(({ type }) => type === 'score' || type === 'collect')
  );
}
