import { type LevelDesign, ROLES, type Role } from '../../lib/games/match3/content/design';
import { BANDS, type Measurement } from './tune';

export interface Row extends Measurement {
  readonly design: LevelDesign;
  readonly role: Role;
}

interface Campaign {
  readonly name: string;
  readonly rows: readonly Row[];
}

export function reportOf(campaigns: readonly Campaign[], seeds: number): string {
  const rows = campaigns.flatMap((campaign) => campaign.rows);
  const inBand = (rate: (row: Row) => number) =>
    rows.filter(
      (row) => rate(row) >= BANDS[row.role].lowest && rate(row) <= BANDS[row.role].highest,
    ).length;
  const bands = ROLES.map((role) => `${role} ${BANDS[role].lowest}–${BANDS[role].highest}%`);

  return `# Match-3 calibration

\`npm run match3:calibrate\` writes this page; [Match-3](match3.md#calibration) gives the method.
These are a bot's results, not those of people.

The bands are: ${bands.join(', ')}. On the ${seeds} seeds that chose the limits,
${inBand((row) => row.winRate)} of ${rows.length} levels lie within theirs. On ${seeds} fresh seeds, ${inBand((row) => row.freshWinRate)} do.

![The bot's win rate in each level, against the three bands](match3-calibration.svg)

${campaigns.map(tableOf).join('\n')}`;
}

function tableOf({ name, rows }: Campaign): string {
  const lines = rows.map((row, index) => {
    const limit = `${row.limit} ${row.design.isTimed ? 's' : 'moves'}`;
    const rates = [row.winRate, row.freshWinRate].map((rate) => `${rate.toFixed(0)}%`);
    const cells = [
      index + 1,
      row.design.en,
      row.role,
      limit,
      ...rates,
      row.twoStars,
      row.threeStars,
    ];
    return `| ${cells.join(' | ')} |`;
  });
  return `## ${name}

| | Level | Role | Limit | Won | Fresh seeds | Two stars | Three stars |
|--:|---|---|--:|--:|--:|--:|--:|
${lines.join('\n')}
`;
}

// In pixels.
const LEFT = 44;
const TOP = 30;
const PER_LEVEL = 7.5;
const PER_CENT = 2.6;
const BAND_COLOURS: Record<Role, string> = {
  teaching: '#1b8a5a',
  normal: '#2f62c9',
  peak: '#c9402f',
};

export function plotOf(campaigns: readonly Campaign[]): string {
  const rows = campaigns.flatMap((campaign) => campaign.rows);
  const width = rows.length * PER_LEVEL;
  const xOf = (index: number) => LEFT + (index + 0.5) * PER_LEVEL;
  const yOf = (rate: number) => Math.round(TOP + (100 - rate) * PER_CENT);

  const bands = ROLES.map((role) => {
    const [top, bottom] = [yOf(BANDS[role].highest), yOf(BANDS[role].lowest)];
    return `<rect x="${LEFT}" y="${top}" width="${width}" height="${bottom - top}" fill="${BAND_COLOURS[role]}" opacity=".14"/>
<text x="${LEFT + width + 8}" y="${(top + bottom) / 2 + 4}">${role}</text>`;
  });
  const ticks = [0, 25, 50, 75, 100].map(
    (rate) => `<text x="${LEFT - 6}" y="${yOf(rate) + 4}" text-anchor="end">${rate}%</text>`,
  );
  const dividers = campaigns.map(({ name, rows: [first] }) => {
    const x = xOf(rows.indexOf(first as Row) - 0.5);
    return `<path d="M${x} ${TOP - 22}V${yOf(0)}" stroke="#bbb"/><text x="${x + 6}" y="${TOP - 10}">${name}</text>`;
  });
  const line = rows.map(({ winRate }, index) => `${xOf(index)},${yOf(winRate)}`).join(' ');
  const dots = rows.map(
    ({ role, winRate, freshWinRate }, index) =>
      `<circle cx="${xOf(index)}" cy="${yOf(winRate)}" r="3" fill="${BAND_COLOURS[role]}"/><circle cx="${xOf(index)}" cy="${yOf(freshWinRate)}" r="2" fill="none" stroke="#333"/>`,
  );

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LEFT + width + 70} ${yOf(0) + 30}" font-family="sans-serif" font-size="13">
<title>The bot's win rate in each level</title>
<rect width="100%" height="100%" fill="#fff"/>
${[...bands, ...ticks, ...dividers].join('\n')}
<polyline points="${line}" fill="none" stroke="#ccc"/>
${dots.join('\n')}
<text x="${LEFT}" y="${yOf(0) + 20}">Levels in order. Dots: the seeds that chose the limit. Rings: fresh seeds.</text>
</svg>
`;
}
