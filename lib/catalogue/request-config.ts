import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import adminDe from '@/lib/admin/messages/de.json';
import adminEn from '@/lib/admin/messages/en.json';
import noticesDe from '@/lib/admin/notices/messages/de.json';
import noticesEn from '@/lib/admin/notices/messages/en.json';
import ladderDe from '@/lib/games/autobattler/messages/ladder.de.json';
import ladderEn from '@/lib/games/autobattler/messages/ladder.en.json';
import rivalryDe from '@/lib/games/connect-four/messages/rivalry.de.json';
import rivalryEn from '@/lib/games/connect-four/messages/rivalry.en.json';
import match3EditorDe from '@/lib/games/match3/messages/editor.de.json';
import match3EditorEn from '@/lib/games/match3/messages/editor.en.json';
import chatDe from '@/lib/platform/chat/messages.de.json';
import chatEn from '@/lib/platform/chat/messages.en.json';
import dailyDe from '@/lib/platform/dailies/messages/de.json';
import dailyEn from '@/lib/platform/dailies/messages/en.json';
import todayDe from '@/lib/platform/dailies/messages/today/de.json';
import todayEn from '@/lib/platform/dailies/messages/today/en.json';
import { LANGUAGE_COOKIE, type Language, pickLanguage } from '@/lib/platform/language';
import de from '@/lib/platform/messages/de.json';
import en from '@/lib/platform/messages/en.json';
import partyDe from '@/lib/platform/parties/messages/de.json';
import partyEn from '@/lib/platform/parties/messages/en.json';
import profileDe from '@/lib/platform/profile/messages/de.json';
import profileEn from '@/lib/platform/profile/messages/en.json';
import { type CatalogueGame, games } from './games';

/** Every page is sent these, so they lack the refusals that only the server words. */
function forPages({ refusals: { banned, invalid_code, invalid_name }, ...texts }: typeof en) {
  return { ...texts, refusals: { banned, invalid_code, invalid_name } };
}

const sections = {
  de: {
    site: forPages(de),
    profile: profileDe,
    chat: chatDe,
    party: partyDe,
    daily: dailyDe,
    today: todayDe,
    admin: adminDe,
    rivalry: rivalryDe,
    ladder: ladderDe,
    match3Editor: match3EditorDe,
    notices: noticesDe,
    noticeLinks: noticesDe.links,
  },
  en: {
    site: forPages(en),
    profile: profileEn,
    chat: chatEn,
    party: partyEn,
    daily: dailyEn,
    today: todayEn,
    admin: adminEn,
    rivalry: rivalryEn,
    ladder: ladderEn,
    match3Editor: match3EditorEn,
    notices: noticesEn,
    noticeLinks: noticesEn.links,
  },
};

/** The sections, each game's texts under its name, and the games' titles. */
export type Messages = typeof sections.en & {
  [Game in CatalogueGame as Game['name']]: Game['messages']['en'];
} & { titles: Record<CatalogueGame['name'] | 'party', string> };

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
  const titles = {
    ...Object.fromEntries(games.map(({ name, messages }) => [name, messages[locale].card.title])),
    party: sections[locale].party.title,
  };
  return { locale, timeZone: 'UTC', messages: { ...sections[locale], ...gameMessages, titles } };
});
