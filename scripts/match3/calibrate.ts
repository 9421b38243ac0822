// Usage: npm run match3:calibrate. Has the bot play every level, writes the limits and stars to
// the content and the report to the docs, and exits with 1 if a win rate lies outside its band.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DESIGNS } from '../../lib/games/match3/content/designs';
import { projectRoot } from '../../local/project-root.mjs';
import { plotOf, type Row, reportOf } from './report';
import { BANDS, tune } from './tune';

const SEEDS = 300;

const campaigns = DESIGNS.map(({ theme, name, levels }) => ({
  theme,
  name: name.en,
  rows: levels.map((design, index): Row => {
    console.error(`${name.en} ${index + 1}: ${design.en} …`);
    return { design, role: design.role ?? 'normal', ...tune(design, SEEDS) };
  }),
}));

const sections = campaigns.map(({ theme, rows }) => {
  const lines = rows.map(
    ({ limit, twoStars, threeStars }) =>
      `    { limit: ${limit}, twoStars: ${twoStars}, threeStars: ${threeStars} },`,
  );
  return `  ${theme}: [\n${lines.join('\n')}\n  ],`;
});
const write = (path: string, text: string) => writeFileSync(join(projectRoot, path), text);
write(
  'lib/games/match3/content/calibration.ts',
  `// Written by \`npm run match3:calibrate\`.\nexport const CALIBRATION = {\n${sections.join('\n')}\n};\n`,
);
write('docs/match3-calibration.md', reportOf(campaigns, SEEDS));
write('docs/match3-calibration.svg', plotOf(campaigns));

const rows = campaigns.flatMap((campaign) => campaign.rows);
const misses = rows.filter(
  ({ role, winRate }) => winRate < BANDS[role].lowest || winRate > BANDS[role].highest,
);
for (const { design, role, winRate } of misses) {
  console.log(`"${design.en}" is won in ${winRate.toFixed(1)}%, outside the ${role} band.`);
}
console.log(`${rows.length - misses.length} of ${rows.length} levels lie within their bands.`);
process.exitCode = misses.length > 0 ? 1 : 0;
