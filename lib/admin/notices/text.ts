export const NOTICE_NAMES = ['legal', 'privacy'] as const;
export type NoticeName = (typeof NOTICE_NAMES)[number];

/** In each language. */
export const MAX_NOTICE_LENGTH = 30_000;

/** Control characters but line feed and tab, broken surrogate pairs, BOMs and reordering marks. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\ufeff\u202a-\u202e\u2066-\u2069]/gu;

/** Plain text in lines, the same whichever program it was pasted from. */
export function cleanNotice(typed: string): string {
  return typed
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .normalize('NFC')
    .trim();
}
