import type { Language } from '../language';

// The German animals are all masculine, so that every adjective fits every one.
const WORDS: Record<Language, { traits: string; animals: string }> = {
  de: {
    traits:
      'Flinker Kühner Schlauer Wacher Froher Stiller Wilder Frecher Feiner Weiser Zäher Bunter',
    animals:
      'Fuchs Dachs Igel Luchs Biber Falke Otter Rabe Hase Kauz Elch Wal Panda Gecko Specht Lachs',
  },
  en: {
    traits: 'Swift Bold Clever Keen Merry Quiet Wild Cheeky Gentle Wise Plucky Lucky',
    animals:
      'Fox Badger Hedgehog Lynx Beaver Falcon Otter Raven Hare Owl Moose Whale Panda Gecko Wren Newt',
  },
};

/** A friendly name such as "Swift Otter". Guests' names need not be unique. */
export function inventGuestName(language: Language): string {
  const { traits, animals } = WORDS[language];
  return `${anyWord(traits)} ${anyWord(animals)}`;
}

function anyWord(list: string): string | undefined {
  const words = list.split(' ');
  return words[Math.floor(Math.random() * words.length)];
}
