import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded } from '@/db/commit';
import { objectiveTypes } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { editorRefusals, type ObjectiveType } from '../../editor/contract';
import { findFormulaFault, within } from '../../editor/faults';
import { MAX_OBJECTIVE_TYPES } from '../../editor/plans';
import type { Formula } from '../../rules/objectives';
import { refuseFault } from './checks';
import { type Decision, edit } from './edits';
import { drawIds } from './rows';

type Seen = Pick<ObjectiveType, 'id' | 'revision'>;

export async function listTypes(caller: Caller): Promise<ObjectiveType[]> {
  return (await caller.read(db().select().from(objectiveTypes).orderBy(objectiveTypes.id)))[0];
}

export function addType(caller: Caller, formula: Formula) {
  return edit(
    caller,
    () => listTypes(caller),
    async (all): Promise<Decision<{ id: number }>> => {
      const refusal =
        all.length >= MAX_OBJECTIVE_TYPES
          ? editorRefusals.too_many_types.with({ max: MAX_OBJECTIVE_TYPES })
          : check(caller, formula);
      if (refusal) {
        return refusal;
      }
      const [id = 0] = await drawIds('objective_types', 1);
      const statements = [db().insert(objectiveTypes).values({ id, formula })];
      return { answer: { id }, statements, action: 'typeAdded', names: [formula.name] };
    },
  );
}

export function saveType(caller: Caller, seen: Seen, formula: Formula) {
  const change = db()
    .update(objectiveTypes)
    .set({ formula, revision: seen.revision + 1 })
    .where(isAsSeen(seen));
  return editType(
    caller,
    seen,
    () =>
      check(caller, formula) ?? {
        answer: {},
        statements: [guarded(change)],
        action: 'typeChanged',
        names: [formula.name],
      },
  );
}

export function discardType(caller: Caller, seen: Seen) {
  const statements = [guarded(db().delete(objectiveTypes).where(isAsSeen(seen)))];
  return editType(caller, seen, ({ name }) => ({
    answer: {},
    statements,
    action: 'typeDiscarded',
    names: [name],
  }));
}

function editType(
  caller: Caller,
  seen: Seen,
  decide: (formula: Formula) => Decision<Record<string, never>>,
) {
  return edit(
    caller,
    () => listTypes(caller),
    (all) => {
      const type = all.find(({ id }) => id === seen.id);
      if (!type) {
        return refusals.not_found;
      }
      return type.revision === seen.revision
        ? decide(type.formula)
        : editorRefusals.edited_meanwhile;
    },
  );
}

function check(caller: Caller, formula: Formula) {
  return refuseFault(caller, within('formula', findFormulaFault(formula)));
}

function isAsSeen({ id, revision }: Seen) {
  return and(eq(objectiveTypes.id, id), eq(objectiveTypes.revision, revision));
}
