import { defineProgress } from '@/lib/platform/progress/definitions';
import { addresses } from '../addresses';
import { bestsInSave, figures } from './figures';

export const connectFourProgress = defineProgress({
  game: 'connect-four',
  page: {
    href: addresses.player('me'),
    label: { en: 'Your games and statistics', de: 'Deine Partien und Statistik' },
  },
  figures,
  bestsInSave,
  achievements: {
    firstGame: {
      figure: 'played',
      target: 1,
      badge: 'users',
      title: { en: 'Table for Two', de: 'Tisch für zwei' },
      text: { en: 'Finish an online game.', de: 'Beende eine Online-Partie.' },
    },
    firstWin: {
      figure: 'wins',
      target: 1,
      badge: 'trophy',
      title: { en: 'Four in a Row', de: 'Vier in einer Reihe' },
      text: { en: 'Win an online game.', de: 'Gewinne eine Online-Partie.' },
    },
    manyWins: {
      figure: 'wins',
      target: 25,
      badge: 'crown',
      title: { en: 'Gravity’s Friend', de: 'Freund der Schwerkraft' },
      text: { en: 'Win 25 online games.', de: 'Gewinne 25 Online-Partien.' },
    },
    firstRated: {
      figure: 'ratedGames',
      target: 1,
      badge: 'swords',
      title: { en: 'On the Clock', de: 'Die Uhr läuft' },
      text: { en: 'Finish a rated game.', de: 'Beende eine gewertete Partie.' },
    },
    ranked: {
      figure: 'establishedRating',
      target: 1,
      badge: 'flag',
      title: { en: 'On the Board', de: 'In der Rangliste' },
      text: {
        en: 'Play until your rating is no longer provisional.',
        de: 'Spiel, bis deine Wertung nicht mehr vorläufig ist.',
      },
    },
    strong: {
      figure: 'establishedRating',
      target: 1700,
      badge: 'flame',
      title: { en: 'Pillar of the Club', de: 'Stütze des Vereins' },
      text: { en: 'Reach a settled rating of 1700.', de: 'Erreiche eine feste Wertung von 1700.' },
    },
    podium: {
      figure: 'trophies',
      target: 1,
      badge: 'shield',
      title: { en: 'On the Podium', de: 'Auf dem Treppchen' },
      text: {
        en: 'Finish a tournament among the first three.',
        de: 'Beende ein Turnier unter den ersten drei.',
      },
    },
    champion: {
      figure: 'tournamentsWon',
      target: 1,
      badge: 'trophy',
      title: { en: 'Ruler of the Arena', de: 'Die Arena gehört dir' },
      text: { en: 'Win a tournament.', de: 'Gewinne ein Turnier.' },
    },
    clubBot: {
      figure: 'botLevel',
      target: 4,
      badge: 'target',
      title: { en: 'Outfoxed', de: 'Ausgefuchst' },
      text: { en: 'Beat a bot of level 4 or higher.', de: 'Besiege einen Bot ab Stufe 4.' },
    },
    masterBot: {
      figure: 'botLevel',
      target: 6,
      badge: 'star',
      title: { en: 'Unforeseen', de: 'Nicht vorhergesehen' },
      text: { en: 'Beat the Oracle Bot.', de: 'Besiege den Orakel-Bot.' },
    },
    somePuzzles: {
      figure: 'puzzles',
      target: 10,
      badge: 'puzzle',
      title: { en: 'Sharp Eye', de: 'Scharfer Blick' },
      text: { en: 'Solve 10 puzzles.', de: 'Löse 10 Rätsel.' },
    },
    manyPuzzles: {
      figure: 'puzzles',
      target: 100,
      badge: 'book',
      title: { en: 'Seen It All Before', de: 'Alles schon gesehen' },
      text: { en: 'Solve 100 puzzles.', de: 'Löse 100 Rätsel.' },
    },
  },
});
