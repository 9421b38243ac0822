import { foldName } from '../typed-text';

// Letter case matters: Cyrillic En passes as H only as a capital, and Greek Nu as N or as v.
const PAIRS = [
  ['АВЕЅІЈКМНОРСТУХԚԜҮӀ', 'ABESIJKMHOPCTYXQWYI'], // Cyrillic
  ['аеѕіјкорсухԁһԛԝӏ', 'aesijkopcyxdhqwl'],
  ['ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'ABEZHIKMNOPTYX'], // Greek
  ['αγικνορυχ', 'ayikvopux'],
] as const;

const LATIN = new Map(
  PAIRS.flatMap(([letters, latin]) =>
    [...letters].map((letter, at) => [letter, latin[at]] as const),
  ),
);

/** The name with Latin letters in place of the Cyrillic and Greek ones that look like them. */
export function withLatinLookAlikes(name: string): string {
  // Decomposed, so that a letter under an accent is replaced too.
  return [...name.normalize('NFKD')].map((letter) => LATIN.get(letter) ?? letter).join('');
}

/** The Latin letters that this one looks like in either case, in lower case. */
function latinOf(letter: string): string[] {
  return [letter, letter.toUpperCase()].map((each) => (LATIN.get(each) ?? each).toLowerCase());
}

function spellingsOf(accented: string): string[] {
  const [letter = '', ...accents] = accented.normalize('NFD');
  const latin = latinOf(letter);
  const alike = [...LATIN].filter(([, its]) => latin.includes(its?.toLowerCase() ?? ''));
  const letters = [letter, ...latin, ...alike.map(([each]) => each.toLowerCase())];
  return [...new Set(letters)].map((each) => (each + accents.join('')).normalize('NFC'));
}

/**
 * A regular expression, for Postgres and JavaScript alike. It matches the folded names that look
 * like this one in some letter case, whichever of the two has the Latin letters.
 */
export function lookAlikePattern(name: string): string {
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const letters = foldName(name).match(/.\p{M}*/gu) ?? [];
  return `^${letters.map((each) => `(?:${spellingsOf(each).map(literal).join('|')})`).join('')}$`;
}
