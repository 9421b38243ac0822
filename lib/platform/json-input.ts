// How routes and file imports name what is wrong with JSON that somebody wrote.
import { parse } from '@humanwhocodes/momoa';
import type * as z from 'zod';
import type { Language } from './language';
import de from './messages/issues.de.json';
import en from './messages/issues.en.json';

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

/** Zod's own texts speak a programmer's language, and its German follows English word order. */
export const ISSUE_TEXTS = { de: issueTexts('de', de), en: issueTexts('en', en) };

function issueTexts(language: Language, texts: typeof en): z.core.$ZodErrorMap {
  const fill = (text: string, value: string) => text.replace('{value}', () => value);
  const types: Record<string, string | undefined> = {
    ...texts.types,
    tuple: texts.types.array,
    record: texts.types.object,
  };
  const oneOf = (values: readonly unknown[]) =>
    fill(
      texts.options,
      new Intl.ListFormat(language, { type: 'disjunction' }).format(
        values.map((value) => JSON.stringify(value) ?? 'null'),
      ),
    );
  const within = (origin: string, bound: keyof typeof en.bounds, limit: number | bigint) =>
    fill(
      texts[origin === 'string' || origin === 'array' ? origin : 'number'],
      limit.toLocaleString(language),
    ).replace('{bound}', texts.bounds[bound]);

  return (issue) => {
    if (issue.input === undefined) {
      return texts.missing;
    }
    switch (issue.code) {
      case 'invalid_type': {
        const type = types[issue.expected];
        return type ? fill(texts.options, type) : texts.other;
      }
      case 'too_small': {
        const bound = issue.inclusive === false ? 'above' : 'least';
        const isLength = issue.origin === 'string' || issue.origin === 'array';
        return isLength && issue.minimum === 1
          ? texts.empty
          : within(issue.origin, issue.exact ? 'exact' : bound, issue.minimum);
      }
      case 'too_big': {
        const bound = issue.inclusive === false ? 'below' : 'most';
        return within(issue.origin, issue.exact ? 'exact' : bound, issue.maximum);
      }
      case 'invalid_value':
        return oneOf(issue.values);
      case 'invalid_union':
        return Array.isArray(issue.options) ? oneOf(issue.options) : texts.other;
      case 'invalid_format':
        return texts.format;
      case 'not_multiple_of':
        return fill(texts.multiple, issue.divisor.toLocaleString(language));
      case 'unrecognized_keys':
        return fill(texts.unknownKey, JSON.stringify(issue.keys[0]));
      default:
        return texts.other;
    }
  };
}
