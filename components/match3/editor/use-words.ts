import { createTranslator, useLocale } from 'next-intl';
import de from '@/lib/games/match3/messages/editor.de.json';
import en from '@/lib/games/match3/messages/editor.en.json';

const TRANSLATORS = {
  de: createTranslator<typeof en>({ locale: 'de', messages: de }),
  en: createTranslator({ locale: 'en', messages: en }),
};

/** The editor's texts. They come with its code, so that the playing pages do not carry them. */
export function useWords() {
  return TRANSLATORS[useLocale()];
}
