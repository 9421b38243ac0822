import { addresses as autobattler } from '@/lib/games/autobattler/addresses';
import autobattlerDe from '@/lib/games/autobattler/messages/de.json';
import autobattlerEn from '@/lib/games/autobattler/messages/en.json';
import { addresses } from '@/lib/games/connect-four/addresses';
import connectFourDe from '@/lib/games/connect-four/messages/de.json';
import connectFourEn from '@/lib/games/connect-four/messages/en.json';
import { addresses as dungeon } from '@/lib/games/dungeon/addresses';
import dungeonDe from '@/lib/games/dungeon/messages/de.json';
import dungeonEn from '@/lib/games/dungeon/messages/en.json';
import { addresses as match3 } from '@/lib/games/match3/addresses';
import match3De from '@/lib/games/match3/messages/de.json';
import match3En from '@/lib/games/match3/messages/en.json';
import { addresses as raycaster } from '@/lib/games/raycaster/addresses';
import raycasterDe from '@/lib/games/raycaster/messages/de.json';
import raycasterEn from '@/lib/games/raycaster/messages/en.json';

/**
 * The games that can be played, in the hub's order. Each has its page at `/<name>`, its picture
 * at `/pictures/<name>.webp`, an accent in `globals.css`, and a `card` section in its messages.
 * `hosting` is the page on which a player opens a game for a friend.
 */
export const games = [
  {
    name: 'connect-four',
    quickStart: addresses.botGame,
    hosting: addresses.create,
    messages: { de: connectFourDe, en: connectFourEn },
  },
  {
    name: 'match3',
    quickStart: match3.quickStart,
    hosting: match3.race,
    messages: { de: match3De, en: match3En },
  },
  {
    name: 'autobattler',
    quickStart: autobattler.quickStart,
    messages: { de: autobattlerDe, en: autobattlerEn },
  },
  {
    name: 'raycaster',
    quickStart: raycaster.quickStart,
    messages: { de: raycasterDe, en: raycasterEn },
  },
  {
    name: 'dungeon',
    quickStart: dungeon.quickStart,
    hosting: dungeon.coop,
    messages: { de: dungeonDe, en: dungeonEn },
  },
] as const;

export type CatalogueGame = (typeof games)[number];
