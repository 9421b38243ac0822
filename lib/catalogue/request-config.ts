import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { LANGUAGE_COOKIE, type Language, pickLanguage } from '@/lib/platform/language';
import de from '@/lib/platform/messages/de.json';
import en from '@/lib/platform/messages/en.json';
import { type CatalogueGame, games } from './games';

/** The platform's texts under `site`, and each game's under its name. */
type Messages = { site: typeof en } & {
  [Game in CatalogueGame as Game['name']]: Game['messages']['en'];
};

declare module 'next-intl' {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}

export default getRequestConfig(async () => {
  const chosen = (await cookies()).get(LANGUAGE_COOKIE)?.value;
  const locale = pickLanguage(chosen, (await headers()).get('accept-language'));
  const gameMessages = Object.fromEntries(
    games.map(({ name, messages }) => [name, messages[locale]]),
  );
  return { locale, timeZone: 'UTC', messages: { site: { de, en }[locale], ...gameMessages } };
});
