// What is wrong with a plan of the right shape, and in which field.
import type { Texts } from '../content/design';
import type en from '../messages/editor.en.json';
import { HOLE, LEGEND } from '../rules/board';
import { findFault, findUnreachable, type LevelFault } from '../rules/check';
import { MAX_MOVES } from '../rules/level';
import {
  type Counter,
  type Formula,
  highestOf,
  lowestOf,
  measureOf,
  type Objective,
  type Tally,
  UNBOUNDED,
} from '../rules/objectives';
import type { CampaignDetails, LevelPlan } from './plans';

export interface Fault {
  /** Such as `levels.3.objectives.0`, counting from 0. */
  readonly field: string;
  readonly kind: keyof typeof en.faults;
}

const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** What a decoder puts for bytes that are no UTF-8. */
const REPLACEMENT = '\ufffd';

export function within(field: string, fault: Fault | undefined): Fault | undefined {
  return fault && { ...fault, field: `${field}.${fault.field}` };
}

export function findCampaignFault({
  name,
  description,
  levels = [],
}: CampaignDetails & { readonly levels?: readonly LevelPlan[] }): Fault | undefined {
  return levels.reduce(
    (fault, plan, index) => fault ?? within(`levels.${index}`, findPlanFault(plan)),
    findNameFault(name) ?? findTextFault('description', description),
  );
}

export function findPlanFault(plan: LevelPlan): Fault | undefined {
  return findRulesFault(plan) ?? findNameFault(plan.name);
}

/** A level without these faults can be played, though it may lack a name. */
export function findRulesFault(plan: LevelPlan): Fault | undefined {
  const kind = findFault(plan);
  if (kind) {
    return { kind, field: fieldOf(kind, plan) };
  }
  if (plan.starScores[0] > plan.starScores[1]) {
    return { kind: 'stars_order', field: 'starScores' };
  }
  const keys = plan.objectives.map((objective) => measureOf(objective) + objective.operator);
  return plan.objectives
    .map((objective, index): Fault | undefined =>
      keys.indexOf(keys[index] ?? '') < index
        ? { kind: 'objective_repeated', field: `objectives.${index}` }
        : within(`objectives.${index}`, findObjectiveFault(objective)),
    )
    .find(Boolean);
}

function findObjectiveFault(objective: Objective): Fault | undefined {
  const { description } = objective;
  const formula = objective.type === 'composed' ? objective.formula : undefined;
  return (
    (description && findTextFault('description', description)) ??
    within('formula', formula && (findTermsFault(formula) ?? findTextFault('name', formula.name)))
  );
}

/** For an objective type. Only there is a name needed. */
export function findFormulaFault(formula: Formula): Fault | undefined {
  return findNameFault(formula.name) ?? findTermsFault(formula);
}

function findTermsFault({ terms }: Formula): Fault | undefined {
  const events = terms.map(({ event }) => event);
  const index = events.findIndex((event, place) => events.indexOf(event) < place);
  return index < 0 ? undefined : { kind: 'event_repeated', field: `terms.${index}` };
}

/** Only the editor refuses this. A stored level or a file may have it, and is then just never won. */
export function findImpossibleObjective(plan: LevelPlan): Fault | undefined {
  const index = plan.objectives.findIndex((objective) => !canHold(objective, plan));
  return index < 0 ? undefined : { kind: 'objective_impossible', field: `objectives.${index}` };
}

/** Whether some count satisfies it, the level's limits and the other objectives alike. */
function canHold(objective: Objective, { objectives, moveLimit, timeLimit }: LevelPlan): boolean {
  const counter = measureOf(objective);
  const limits: Partial<Tally> = { moves: moveLimit ?? MAX_MOVES, time: timeLimit ?? UNBOUNDED };
  // A win takes a move, and every move scores.
  const least = counter === 'moves' || counter === 'score' ? 1 : 0;
  const alike = objectives.filter((other) => measureOf(other) === counter);
  const most = Math.min(limits[counter as Counter] ?? UNBOUNDED, ...alike.map(highestOf));
  return Math.max(least, lowestOf(objective)) <= most;
}

function fieldOf(kind: LevelFault, plan: LevelPlan): string {
  const { layout } = plan;
  const rowWhere = (isWrong: (row: string) => boolean) => `layout.${layout.findIndex(isWrong)}`;
  switch (kind) {
    case 'size':
      return rowWhere((row) => row.length !== layout[0]?.length);
    case 'unknown_sign':
      return rowWhere((row) => [...row].some((sign) => sign !== HOLE && !LEGEND[sign]));
    case 'track_size':
    case 'unknown_track':
    case 'belts_merge':
    case 'portal_unpaired':
    case 'portal_loop':
      return 'tracks';
    case 'gem_kinds':
      return 'gemKinds';
    case 'no_goal':
      return 'objectives';
    case 'no_limit':
      return 'moveLimit';
    case 'goal_out_of_reach':
      return `objectives.${findUnreachable(plan)}`;
    default:
      return 'layout';
  }
}

function findNameFault(name: Texts): Fault | undefined {
  return VISIBLE.test(name.de + name.en)
    ? findTextFault('name', name)
    : { kind: 'no_name', field: 'name' };
}

function findTextFault(field: string, texts: Texts): Fault | undefined {
  const language = (['de', 'en'] as const).find((one) => texts[one].includes(REPLACEMENT));
  return language && { kind: 'encoding', field: `${field}.${language}` };
}
