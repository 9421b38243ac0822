// Usage: npm run autobattler:balance -- [games] [first key]. Prints Markdown, and exits with 1 if a
// bound is missed.
import { range, sum } from '../../lib/engine/math';
import { SEATS } from '../../lib/games/autobattler/content/figures';
import { TRAIT_IDS, TRAITS } from '../../lib/games/autobattler/content/traits';
import { UNIT_IDS, UNITS } from '../../lib/games/autobattler/content/units';
import { type Difficulty, type Seat, STYLES } from '../../lib/games/autobattler/rules/state';
import { synergiesOf } from '../../lib/games/autobattler/rules/synergies';
import { playBotGame } from './simulation';

const TOP_FOUR_PERCENT = { lowest: 35, highest: 65 };
/** The worst average place allowed, by the one bot's skill and that of the seven. */
const WORST_PLACES: Record<string, number> = { 'hard easy': 2.5, 'expert hard': 3 };
/** The matches between skills get this share of the number of games each, on top. */
const MATCH_SHARE = 0.2;

const count = Number(process.argv[2] ?? 1000);
const firstKey = Number(process.argv[3] ?? 0);
if (!Number.isInteger(count) || count < 1 || !Number.isInteger(firstKey)) {
  console.error(
    'The number of games must be a whole number above 0, and the first key a whole number.',
  );
  process.exit(2);
}

function play(games: number, firstBot: Difficulty, difficulty: Difficulty) {
  return range(games).map((number) =>
    playBotGame(firstKey + number, { difficulty, skills: { 0: firstBot } }),
  );
}

function averagePlace(seats: readonly Seat[]): number {
  return sum(seats.map(({ placement }) => placement ?? 0)) / seats.length;
}

function topFour(seats: readonly Seat[]): number {
  return (100 * seats.filter(({ placement }) => (placement ?? 0) <= 4).length) / seats.length;
}

function printTable(
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [head, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.toSpliced(1, 0, `|${'---|'.repeat(head.length)}`).join('\n')}\n`);
}

const games = play(count, 'hard', 'hard');
const seats = games.flatMap((game) => game.seats);
const boards = seats.map((seat) => ({
  seat,
  synergies: synergiesOf(seat.finalBoard, seat.augments),
}));
const misses: string[] = [];

printTable(
  ['Trait', 'Final boards', 'Top four', 'Boards with 4 or more', 'Their top four'],
  TRAIT_IDS.map((id) => {
    const withTier = (least: number) =>
      boards
        .filter(({ synergies }) =>
          synergies.some(({ trait, tier }) => trait === id && tier >= least),
        )
        .map(({ seat }) => seat);
    const [active, deep] = [withTier(1), withTier(2)];
    const rate = topFour(active);
    for (const [units, percent] of [
      [2, rate],
      [4, topFour(deep)],
    ] as const) {
      if (!(percent >= TOP_FOUR_PERCENT.lowest && percent <= TOP_FOUR_PERCENT.highest)) {
        misses.push(`With ${units} or more of ${id}, the top-four rate is ${percent.toFixed(1)}%.`);
      }
    }
    return [
      TRAITS[id].name.en,
      active.length,
      `${rate.toFixed(1)}%`,
      deep.length,
      `${topFour(deep).toFixed(1)}%`,
    ];
  }),
);

const fielded = UNIT_IDS.map((id) => ({
  name: UNITS[id].name.en,
  boards: seats.filter(({ finalBoard }) => finalBoard.some(({ kind }) => kind === id)).length,
})).sort((a, b) => a.boards - b.boards);
misses.push(
  ...fielded.filter((unit) => unit.boards === 0).map(({ name }) => `${name} is never fielded.`),
);

const matches = (
  [
    ['expert', 'hard'],
    ['hard', 'easy'],
    ['hard', 'medium'],
    ['medium', 'easy'],
  ] as const
).map(([one, seven]) => {
  const place = averagePlace(
    play(Math.ceil(count * MATCH_SHARE), one, seven).flatMap((game) => game.seats.slice(0, 1)),
  );
  if (place > (WORST_PLACES[`${one} ${seven}`] ?? SEATS)) {
    misses.push(`One ${one} bot averages place ${place.toFixed(2)} against ${seven} ones.`);
  }
  return [`Average place of one ${one} bot against seven ${seven}`, place.toFixed(2)];
});

printTable(
  ['Figure', 'Value'],
  [
    [
      'Units on a final board',
      `${fielded.filter((unit) => unit.boards > 0).length} of ${UNIT_IDS.length}`,
    ],
    ['The rarest, on final boards', `${fielded[0]?.name}, ${fielded[0]?.boards}`],
    ['Rounds in a game, on average', (sum(games.map(({ round }) => round)) / count).toFixed(1)],
    ...STYLES.map((style) => [
      `Average place of the ${style}`,
      averagePlace(seats.filter((seat) => seat.style === style)).toFixed(2),
    ]),
    ...matches,
  ],
);

for (const miss of misses) {
  console.error(miss);
}
process.exitCode = misses.length > 0 ? 1 : 0;
