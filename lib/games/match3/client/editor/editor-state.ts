import { nanoid } from 'nanoid';
import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Scope } from '@/lib/platform/browser/store/device';
import { DISPLACED } from '@/lib/platform/browser/store/keys';
import { openScope } from '@/lib/platform/browser/store/page';
import { NO_TEXTS, ROLES, score, THEMES } from '../../content/design';
import { type LevelPlan, outcomeKey, planOf } from '../../editor/plans';
import { isBoost } from '../../rules/boosters';
import { movesShape, stageShape, textsShape } from '../../shapes';
import type { Play } from '../play';
import { readStored } from '../stored';
import { resize } from './brushes';

const FORMAT = 1;
const MAX_UNDO_STEPS = 100;

/** Looser than `planShape`: work in progress may be unplayable. */
const draftShape = z.object({
  plan: stageShape.shape.level.extend({ name: textsShape, role: z.enum(ROLES) }),
  theme: z.enum(THEMES),
  /** That of the campaign's level on which the work began; 0 for a new one. */
  revision: z.int(),
  /** The last test that was won, with the `outcomeKey` of the level at that time. */
  win: z.object({ key: z.string(), seed: z.int(), moves: movesShape }).optional(),
});
const storedShape = z.object({ format: z.literal(FORMAT), draft: draftShape });

export type Draft = z.infer<typeof draftShape>;

interface EditorValues extends Draft {
  readonly past: readonly LevelPlan[];
  readonly future: readonly LevelPlan[];
  readonly isChanged: boolean;
  /** A draft from before signing in waits beside this one. */
  readonly hasOther: boolean;
  /** Why the browser's copy cannot be relied on. */
  readonly trouble: 'notKept' | 'damaged' | null;
}

export function blankPlan(): LevelPlan {
  return {
    name: NO_TEXTS,
    role: 'normal',
    layout: resize([], 8, 8),
    gemKinds: 5,
    moveLimit: 20,
    timeLimit: null,
    objectives: [score(5000)],
    starScores: [10_000, 14_000],
  };
}

/** The level being edited, with its undo steps. The browser keeps unsaved work over a reload. */
export class EditorState {
  readonly store;
  private lastGesture: unknown;
  /** The browser's record as this tab last read or wrote it. */
  private known: unknown;

  /** `place` tells this level's browser copy from those of others. */
  static async open(place: string, saved: Draft): Promise<EditorState> {
    return new EditorState(await openScope('site'), `match3-draft/${place}`, saved);
  }

  constructor(
    private readonly scope: Scope,
    private readonly name: string,
    private saved: Draft,
  ) {
    const { stored, wasDamaged } = readStored(scope, name, storedShape);
    this.known = scope.get(name);
    this.store = createStore<EditorValues>()(() => ({
      ...(stored?.draft ?? saved),
      past: [],
      future: [],
      isChanged: stored !== undefined && this.differs(stored.draft),
      hasOther: this.others().length > 0,
      trouble: wasDamaged ? 'damaged' : null,
    }));
  }

  get plan(): LevelPlan {
    return this.store.getState().plan;
  }

  /** Changes that follow each other with the same `gesture`, such as a stroke, are undone as one. */
  edit(change: Partial<LevelPlan>, gesture: unknown = {}): void {
    this.catchUp();
    const { plan, past } = this.store.getState();
    const changed = planOf({ ...plan, ...change });
    if (!isSame(changed, plan)) {
      const steps = gesture === this.lastGesture ? past : [...past, plan].slice(-MAX_UNDO_STEPS);
      this.update({ plan: changed, past: steps, future: [] }, gesture);
    }
  }

  /** Takes another level whole, also the fields that it leaves out. */
  load(plan: LevelPlan): void {
    const unset = Object.keys(this.plan).map((field) => [field, undefined]);
    this.edit({ ...Object.fromEntries(unset), ...plan });
  }

  setTheme(theme: Draft['theme']): void {
    this.update({ theme });
  }

  keepWin({ stage, seed, moves }: Play): void {
    this.update({
      win: {
        key: outcomeKey(stage.level),
        seed,
        moves: moves.flatMap((move) => (isBoost(move) ? [] : move)),
      },
    });
  }

  undo(): void {
    const { plan, past, future } = this.store.getState();
    const previous = past.at(-1);
    if (previous) {
      this.update({ plan: previous, past: past.slice(0, -1), future: [plan, ...future] });
    }
  }

  redo(): void {
    const { plan, past, future } = this.store.getState();
    const [next, ...rest] = future;
    if (next) {
      this.update({ plan: next, past: [...past, plan], future: rest });
    }
  }

  /** Goes back to what is saved, or on to a newer state of that. It can be undone. */
  reset(saved = this.saved): void {
    this.saved = saved;
    this.load(saved.plan);
    this.update({ theme: saved.theme, revision: saved.revision });
  }

  /** Takes up what another tab has made of the draft. It can be undone. */
  catchUp(): void {
    const record = this.scope.get(this.name);
    const draft = record === this.known ? undefined : storedShape.safeParse(record).data?.draft;
    this.known = record;
    if (draft) {
      const { plan, past } = this.store.getState();
      const steps = isSame(plan, draft.plan) ? past : [...past, plan].slice(-MAX_UNDO_STEPS);
      this.store.setState({ ...draft, past: steps, isChanged: this.differs(draft) });
    }
  }

  /** Opens the draft that has waited longest. This one waits in its place, unless it is unchanged. */
  switchDraft(): void {
    const name = this.others().at(-1);
    const other = name && readStored(this.scope, name, storedShape).stored;
    if (other) {
      if (this.store.getState().isChanged) {
        this.scope.set(`${DISPLACED}${this.name}/${nanoid()}`, this.scope.get(this.name));
      }
      this.update({ win: undefined, ...other.draft, past: [], future: [] });
      this.scope.delete(name);
    }
    this.store.setState({ hasOther: this.others().length > 0 });
  }

  /** Once the server has the level. */
  forget(): void {
    this.scope.delete(this.name);
  }

  private others(): string[] {
    return this.scope.names(`${DISPLACED}${this.name}/`);
  }

  private differs({ plan, theme }: Pick<Draft, 'plan' | 'theme'>): boolean {
    return !isSame(plan, this.saved.plan) || theme !== this.saved.theme;
  }

  private update(change: Partial<EditorValues>, gesture?: unknown): void {
    const { plan, theme, revision, win } = { ...this.store.getState(), ...change };
    const isChanged = this.differs({ plan, theme });
    const stored = { format: FORMAT, draft: { plan, theme, revision, win } };
    this.lastGesture = gesture;
    if (isChanged || win?.key === outcomeKey(plan)) {
      this.store.setState({ ...change, isChanged });
      this.scope
        .set(this.name, stored)
        .then((isKept) => this.store.setState({ trouble: isKept ? null : 'notKept' }));
      this.known = this.scope.get(this.name);
    } else {
      this.store.setState({ ...change, isChanged, trouble: null });
      this.forget();
    }
  }
}

function isSame(one: LevelPlan, other: LevelPlan): boolean {
  return JSON.stringify(planOf(one)) === JSON.stringify(planOf(other));
}
