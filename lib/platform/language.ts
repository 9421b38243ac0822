import { parseAccept } from 'hono/utils/accept';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Texts = Readonly<Record<Language, string>>;

export const LANGUAGE_COOKIE = 'spielkiste_language';

/** The player's own choice, else the best of the browser's `Accept-Language`, else English. */
export function pickLanguage(chosen: string | undefined, accepted: string | null): Language {
  const wishes = parseAccept(accepted ?? '')
    .filter((wish) => wish.q > 0)
    .map((wish) => wish.type.toLowerCase().split('-')[0]);

  return [chosen, ...wishes].find(isLanguage) ?? 'en';
}

function isLanguage(tag: string | undefined): tag is Language {
  return LANGUAGES.some((language) => language === tag);
}
