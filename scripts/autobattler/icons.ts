// Usage: npm run autobattler:icons. Copies the outlines that the content names out of game-icons.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import collection from '@iconify-json/game-icons/icons.json';
import { ICON_NAMES } from '../../lib/games/autobattler/content/icon-names';
import { projectRoot } from '../../local/project-root.mjs';

const icons: Record<string, { body: string } | undefined> = collection.icons;

const unknown = ICON_NAMES.filter((name) => !icons[name]);
if (unknown.length > 0) {
  throw new Error(`game-icons has no ${unknown.join(', ')}.`);
}

/**
 * Rounds to a tenth of the icon's 512 units, which no screen shows and which saves a third of the
 * download. Arcs stay exact, since a circle is drawn as an arc that all but closes.
 */
function shorten(path: string): string {
  return path.replace(/([mlhvcsqt])([^a-z]+)/gi, (_, command: string, numbers: string) => {
    const rounded = (numbers.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(
      (number) => Math.round(Number(number) * 10) / 10,
    );
    return command + rounded.join(' ').replaceAll(' -', '-');
  });
}

const outlines = ICON_NAMES.map((name) => {
  const paths = [...(icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
  return [name, shorten(paths.map(([, path]) => path).join(''))];
});
writeFileSync(
  join(projectRoot, 'lib/games/autobattler/client/art/icons.json'),
  `${JSON.stringify(Object.fromEntries(outlines), null, 2)}\n`,
);
