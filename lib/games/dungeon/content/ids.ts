/** The keys of a content table, in its order. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

export function isIn<Id extends string>(
  table: Readonly<Record<Id, unknown>>,
  id: string,
): id is Id {
  return id in table;
}
