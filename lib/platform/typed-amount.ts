/** Digits, with or without one kind of mark between their thousands. */
const WHOLE_NUMBER = /^(\d+|\d{1,3}([.,' ’])\d{3}(\2\d{3})*)$/;

/** Undefined unless the text is a whole number: "2.500" is one, and "2.5" is not. */
export function readAmount(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim();
  return WHOLE_NUMBER.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
}
