import { addresses } from '@/lib/games/connect-four/addresses';
import connectFourDe from '@/lib/games/connect-four/messages/de.json';
import connectFourEn from '@/lib/games/connect-four/messages/en.json';
import { addresses as dungeon } from '@/lib/games/dungeon/addresses';
import dungeonDe from '@/lib/games/dungeon/messages/de.json';
import dungeonEn from '@/lib/games/dungeon/messages/en.json';

/**
 * The games that can be played, in the hub's order. Each has its page at `/<name>`, its picture
 * at `/pictures/<name>.webp`, an accent in `globals.css`, and a `card` section in its messages.
 */
export const games = [
  {
    name: 'connect-four',
    quickStart: addresses.botGame,
    messages: { de: connectFourDe, en: connectFourEn },
  },
  {
    name: 'dungeon',
    quickStart: dungeon.quickStart,
    messages: { de: dungeonDe, en: dungeonEn },
  },
] as const;

export type CatalogueGame = (typeof games)[number];
