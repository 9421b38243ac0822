// What people type, brought into the form that we store. Forms and routes share these rules.

export const MAX_NAME_LENGTH = 24;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const MAX_NOTE_LENGTH = 300;
export const CODE_LENGTH = 6;

/** Control characters, broken surrogate pairs, and the marks that reorder surrounding text. */
const FORBIDDEN_IN_NAMES = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** U+2800, the empty Braille cell, is the usual trick for a blank name. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const CODE_SEPARATORS = /[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu;
const CODE = /^\d{6}$/;
/** Six digits with at most one separator between neighbours, and no digit on either side. */
const CODE_IN_TEXT = /(?<!\d)\d(?:[ \p{Dash}]?\d){5}(?!\d)/gu;

export function cleanName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function isVisible(text: string): boolean {
  return text.replace(INVISIBLE, '').trim() !== '';
}

/** Expects a cleaned name. Length counts code points, so that no script is at a disadvantage. */
export function isValidName(name: string): boolean {
  return isVisible(name) && [...name].length <= MAX_NAME_LENGTH && !FORBIDDEN_IN_NAMES.test(name);
}

/** Free text, such as a reason, as one line without the characters that names may not have. */
export function cleanNote(typed: string): string {
  return cleanName(cleanName(typed).replace(new RegExp(FORBIDDEN_IN_NAMES, 'gu'), ''));
}

/** The form in which account names are compared: case, width and invisible marks do not count. */
export function foldName(name: string): string {
  // Going through upper case makes "ß", "ẞ" and "SS" agree.
  const caseless = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return cleanName(caseless.replace(INVISIBLE, ''));
}

/** Drops spaces and dashes, and turns full-width digits into plain ones. */
export function cleanCode(typed: string): string {
  return typed.normalize('NFKC').replace(CODE_SEPARATORS, '');
}

export function isValidCode(code: string): boolean {
  return CODE.test(code);
}

/** The different join codes in pasted text, such as an invite link or a whole chat message. */
export function findCodes(pasted: string): string[] {
  const whole = cleanCode(pasted);
  if (isValidCode(whole)) {
    return [whole];
  }
  const linked = [...pasted.matchAll(/\/(?:invite|party)\/(\d{6})(?!\d)/g)].flatMap(
    (link) => link[1] ?? [],
  );
  const written = pasted.normalize('NFKC').match(CODE_IN_TEXT)?.map(cleanCode) ?? [];
  return [...new Set(linked.length > 0 ? linked : written)];
}
