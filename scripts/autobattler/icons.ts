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

/** By command: the axis of each of its numbers. An arc's radii, angle and flags have none. */
const AXES: Readonly<Record<string, string>> = {
  m: 'xy',
  l: 'xy',
  t: 'xy',
  h: 'x',
  v: 'y',
  s: 'xyxy',
  q: 'xyxy',
  c: 'xyxyxy',
  a: '-----xy',
};

/**
 * Rounds to whole units of the icon's 512, which no screen shows and which halves the download.
 * Each step is measured from where the rounded path stands, so errors do not add up. Arcs stay
 * exact, since a circle is drawn as an arc that all but closes.
 */
function shorten(path: string): string {
  let pen = { exact: { x: 0, y: 0 }, rounded: { x: 0, y: 0 } };
  let start = pen;
  return path.replace(/([a-z])([^a-z]*)/gi, (_, letter: string, text: string) => {
    const command = letter.toLowerCase();
    const axes = AXES[command];
    if (!axes) {
      pen = start;
      return command;
    }
    const steps: number[] = [];
    const numbers = (text.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    while (numbers.length > 0) {
      const { exact, rounded } = pen;
      const end = structuredClone(pen);
      for (const [index, number] of numbers.splice(0, axes.length).entries()) {
        const axis = axes[index];
        if (axis !== 'x' && axis !== 'y') {
          steps.push(number);
          continue;
        }
        const target = letter === command ? exact[axis] + number : number;
        const step =
          command === 'a'
            ? Number((target - exact[axis]).toFixed(3))
            : Math.round(target - rounded[axis]);
        steps.push(step);
        end.exact[axis] = target;
        end.rounded[axis] = rounded[axis] + step;
      }
      pen = end;
      // Further pairs after a move's first are lines.
      start = command === 'm' && steps.length === axes.length ? pen : start;
    }
    return command + steps.join(' ').replaceAll(' -', '-');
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
