import type * as z from 'zod';
import { downloadJson } from '@/lib/platform/browser/download';
import { ISSUE_TEXTS, locateSyntaxError } from '@/lib/platform/json-input';
import type { Language } from '@/lib/platform/language';
import { type Fault, findCampaignFault, findPlanFault } from '../../editor/faults';
import { campaignFileShape, levelFileShape, MAX_FILE_BYTES } from '../../editor/plans';
import type en from '../../messages/editor.en.json';

/** Each kind has its message under `file` in the editor's texts. */
export interface FileProblem {
  readonly kind: 'tooLarge' | 'unreadable' | 'badField';
  readonly values: Readonly<Record<string, string | number>>;
}

export type Reading<T> = { readonly data: T } | { readonly problem: FileProblem };

/** `faults` are the editor's texts in that language. */
export type FileReader<T> = (
  file: Blob,
  language: Language,
  faults: typeof en.faults,
) => Promise<Reading<T>>;

export const readLevelFile = readerOf(levelFileShape, findPlanFault);
export const readCampaignFile = readerOf(campaignFileShape, findCampaignFault);

function readerOf<T>(
  shape: z.ZodType<T>,
  findFault: (data: T) => Fault | undefined,
): FileReader<T> {
  return async (file, language, faults) => {
    if (file.size > MAX_FILE_BYTES) {
      return { problem: { kind: 'tooLarge', values: { kib: MAX_FILE_BYTES / 1024 } } };
    }
    const text = await file.text();
    let json: unknown;
    try {
      json = JSON.parse(text.trim());
    } catch {
      return { problem: { kind: 'unreadable', values: locateSyntaxError(text) } };
    }

    const parsed = shape.safeParse(json, { error: ISSUE_TEXTS[language] });
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      const keys = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
      return badField(
        [...(issue?.path ?? []), ...keys].join('.') || 'format',
        issue?.message ?? '',
      );
    }
    const fault = findFault(parsed.data);
    return fault ? badField(fault.field, faults[fault.kind]) : { data: parsed.data };
  };
}

function badField(field: string, problem: string): Reading<never> {
  return { problem: { kind: 'badField', values: { field, problem } } };
}

/** Hands the browser a file to save, named after the title. */
export function download(title: string, content: object): void {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['match3'];
  downloadJson(`${words.join('-')}.json`, `${JSON.stringify(content, null, 2)}\n`);
}
