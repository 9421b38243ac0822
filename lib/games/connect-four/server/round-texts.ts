// What a party's host chooses and its members read.
import type { Language, Texts } from '@/lib/platform/language';
import type { NewRound, RoundOption } from '@/lib/platform/parties/round-hooks';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { CLASSIC_SIZE } from '../rules/board';
import type { RoundTerms } from '../rules/round/games';
import { POOLS } from '../rules/terms';

const MESSAGES = { de: de.round, en: en.round };

/** All wait for the slowest board, so even the longest is shorter than quick pairing's. */
const CLOCKS = {
  bullet: POOLS.bullet,
  minute: { initialSeconds: 60, incrementSeconds: 2 },
  blitz: POOLS.blitz,
};

const BOARDS = { '6x5': { x: 6, y: 5 }, '7x6': CLASSIC_SIZE, '9x7': { x: 9, y: 7 } };

export const roundSummary: Texts = { de: de.round.summary, en: en.round.summary };

export function roundOptions(language: Language): RoundOption[] {
  const { clock, clocks, board } = MESSAGES[language];
  return [
    {
      name: 'clock',
      label: clock,
      initial: 'minute',
      choices: Object.entries(clocks).map(([value, label]) => ({ value, label })),
    },
    {
      name: 'board',
      label: board,
      initial: '7x6',
      choices: Object.entries(BOARDS).map(([value, { x, y }]) => ({ value, label: `${x} × ${y}` })),
    },
  ];
}

/** The platform has checked the options against their choices. */
export function termsFrom({ clock, board }: NewRound['options']): RoundTerms {
  return {
    timeControl: CLOCKS[clock as keyof typeof CLOCKS],
    size: BOARDS[board as keyof typeof BOARDS],
  };
}

/** Such as "2½ of 3". */
export function scoreText(points: number, possible: number): Texts {
  const shown = String(points).replace(/^0\.5$|\.5$/, '½');
  return { de: `${shown} aus ${possible}`, en: `${shown} of ${possible}` };
}
