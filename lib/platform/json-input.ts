// How routes and file imports name what is wrong with JSON that somebody wrote.
import { parse } from '@humanwhocodes/momoa';
import type * as z from 'zod';
import { de, en } from 'zod/locales';

/** Where a text that `JSON.parse` refused goes wrong. Engines do not say, or each in its own words. */
export function locateSyntaxError(text: string): { line: number; column: number } {
  try {
    parse(text);
  } catch (error) {
    // Endless nesting overflows the stack, and that error names no place.
    const { line = 1, column = 1 } = error as { line?: number; column?: number };
    return { line, column };
  }
  return { line: 1, column: 1 };
}

export const ISSUE_TEXTS = { de: plainly(de().localeError), en: plainly(en().localeError) };

/** Zod calls an unknown `type` a "discriminator value". It is a wrong option like any other. */
function plainly(textOf: z.core.$ZodErrorMap): z.core.$ZodErrorMap {
  return (issue) =>
    issue.code === 'invalid_union' && Array.isArray(issue.options)
      ? textOf({ code: 'invalid_value', values: issue.options, input: issue.input })
      : textOf(issue);
}
