import type * as z from 'zod';
import { de as zodDe, en as zodEn } from 'zod/locales';
import type { Language } from '@/lib/platform/language';
import { type Fault, faultText, findCampaignFault, findPlanFault } from '../../editor/faults';
import { campaignFileShape, levelFileShape, MAX_FILE_BYTES } from '../../editor/plans';

const ISSUE_TEXTS = { de: zodDe().localeError, en: zodEn().localeError };

/** Each kind has its message under `file` in the editor's texts. */
export interface FileProblem {
  readonly kind: 'tooLarge' | 'unreadable' | 'badField';
  readonly values: Readonly<Record<string, string | number>>;
}

export type Reading<T> = { readonly data: T } | { readonly problem: FileProblem };

export const readLevelFile = readerOf(levelFileShape, findPlanFault);
export const readCampaignFile = readerOf(campaignFileShape, findCampaignFault);

function readerOf<T>(shape: z.ZodType<T>, findFault: (data: T) => Fault | undefined) {
  return async (file: Blob, language: Language): Promise<Reading<T>> => {
    if (file.size > MAX_FILE_BYTES) {
      return { problem: { kind: 'tooLarge', values: { kib: MAX_FILE_BYTES / 1024 } } };
    }
    let json: unknown;
    try {
      json = JSON.parse((await file.text()).trim());
    } catch (error) {
      return { problem: { kind: 'unreadable', values: { reason: (error as Error).message } } };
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
    return fault ? badField(fault.field, faultText(fault, language)) : { data: parsed.data };
  };
}

function badField(field: string, problem: string): Reading<never> {
  return { problem: { kind: 'badField', values: { field, problem } } };
}

/** Hands the browser a file to save, named after the title. */
export function download(title: string, content: object): void {
  const link = document.createElement('a');
  const text = `${JSON.stringify(content, null, 2)}\n`;
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `${
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .toLowerCase() ?? 'match3'
  }.json`;
  link.click();
}
