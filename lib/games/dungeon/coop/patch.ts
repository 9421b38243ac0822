// The difference between two JSON values. In a patch, a scalar or `[value]` replaces, `[]` removes,
// and an object changes the entries that it names.

type Entries = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Entries {
  return typeof value === 'object' && value !== null;
}

function lengthOf(container: Entries): number | undefined {
  return Array.isArray(container) ? container.length : undefined;
}

/** Undefined if they are equal. */
export function diff(before: unknown, after: unknown): unknown {
  if (!isContainer(after)) {
    return before === after ? undefined : after;
  }
  if (!isContainer(before) || lengthOf(before) !== lengthOf(after)) {
    return [after];
  }
  let changes: Record<string, unknown> | undefined;
  const note = (key: string | number, change: unknown) => {
    if (change !== undefined) {
      changes ??= {};
      changes[key] = change;
    }
  };
  if (Array.isArray(after)) {
    for (const [index, value] of after.entries()) {
      note(index, diff(before[index], value));
    }
    return changes;
  }
  for (const key in after) {
    note(key, diff(before[key], after[key]));
  }
  for (const key in before) {
    note(key, key in after ? undefined : []);
  }
  return changes;
}

/** Leaves `before` as it is. A patch that does not fit gives a value of the wrong shape. */
export function patched(before: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) {
    return patch[0];
  }
  if (!isContainer(patch) || !isContainer(before)) {
    return patch === undefined ? before : patch;
  }
  if (Array.isArray(before)) {
    return before.map((value, index) => patched(value, patch[index]));
  }
  return Object.fromEntries(
    Object.keys({ ...before, ...patch })
      .map((key) => [key, patched(before[key], patch[key])])
      .filter(([, value]) => value !== undefined),
  );
}

/** A deep copy with every number to two decimals, which is a sixth of an art pixel. */
export function rounded<Value>(value: Value): Value {
  if (typeof value === 'number') {
    return (Math.round(value * 100) / 100) as Value;
  }
  if (Array.isArray(value)) {
    return value.map(rounded) as Value;
  }
  if (!isContainer(value)) {
    return value;
  }
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    copy[key] = rounded(value[key]);
  }
  return copy as Value;
}
