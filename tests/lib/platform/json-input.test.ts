import { expect, test } from 'vitest';
import * as z from 'zod';
import { ISSUE_TEXTS } from '@/lib/platform/json-input';

const shapes = z.discriminatedUnion('type', [
  z.object({ type: z.literal('a') }),
  z.object({ type: z.literal('b') }),
]);

// biome-ignore format: a table
test.each([
  [z.int(), undefined, 'Die Angabe fehlt.', 'It is missing.'],
  [z.int(), 1.5, 'Hier muss eine ganze Zahl stehen.', 'It must be a whole number.'],
  [z.string(), null, 'Hier muss ein Text stehen.', 'It must be text.'],
  [z.int().min(1), 0, 'Der Wert muss mindestens 1 sein.', 'It must be at least 1.'],
  [z.number().positive(), 0, 'Der Wert muss größer als 0 sein.', 'It must be more than 0.'],
  [z.int().max(5000), 5001, 'Der Wert darf höchstens 5.000 sein.', 'It must be at most 5,000.'],
  [z.string().min(1), '', 'Die Angabe darf nicht leer sein.', 'It must not be empty.'],
  [z.string().min(3), 'a', 'Der Text muss mindestens 3 Zeichen lang sein.', 'Its length must be at least 3.'],
  [z.array(z.int()).length(2), [1], 'Die Zahl der Einträge muss genau 2 sein.', 'The number of its entries must be exactly 2.'],
  [z.enum(['a', 'b', 'c']), 'd', 'Hier muss "a", "b" oder "c" stehen.', 'It must be "a", "b", or "c".'],
  [shapes, { type: 'c' }, 'Hier muss "a" oder "b" stehen.', 'It must be "a" or "b".'],
  [z.uuid(), 'a', 'Der Text hat nicht die erwartete Form.', 'It does not have the expected form.'],
  [z.strictObject({}), { "$&": 1 }, 'Ein Feld "$&" gibt es nicht.', 'There is no field "$&".'],
])('a wrong value is named in a plain sentence: %#', (schema, value, de, en) => {
  const textIn = (error) => schema.safeParse(value, { error }).error.issues[0].message;
  expect([textIn(ISSUE_TEXTS.de), textIn(ISSUE_TEXTS.en)]).toEqual([de, en]);
});
