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
