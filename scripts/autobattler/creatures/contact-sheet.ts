// Usage: npm run autobattler:sheet -- <file.png>. Prints every baked creature: large, at each star,
// and 40 pixels high both in colour and as a silhouette. It names the silhouettes that are most alike.
import { join } from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import {
  PIXELS_PER_UNIT,
  partsShown,
  rigOf,
  VIEW,
} from '../../../lib/games/autobattler/client/creatures/rig';
import {
  CREATURE_IDS,
  CREATURES,
  type CreatureId,
} from '../../../lib/games/autobattler/content/monsters';
import { projectRoot } from '../../../local/project-root.mjs';
import { blank } from './bake';

const COLUMNS = 7;
const PAIRS_NAMED = 10;
const CELL = { width: 300, height: 200 };
const SIDE = VIEW.size * PIXELS_PER_UNIT;
const [file] = process.argv.slice(2);
if (!file) {
  throw new Error('Name the file to write, such as sheet.png.');
}

/** `pixels` is the size of the design's square of 100 units. */
async function picture(kind: CreatureId, stars: number, pixels: number): Promise<Buffer> {
  const sheet = sharp(
    join(projectRoot, `lib/games/autobattler/client/creatures/sheets/${kind}.webp`),
  );
  const { boxes } = rigOf(kind);
  const layers = partsShown(stars, 'open')
    .flatMap((name) => boxes[name] ?? [])
    .map(async ({ from, left, top, width, height }) => ({
      input: await sheet.clone().extract({ left: from, top: 0, width, height }).png().toBuffer(),
      left,
      top,
    }));
  const whole = await blank(SIDE, SIDE)
    .composite(await Promise.all(layers))
    .png()
    .toBuffer();
  return sharp(whole)
    .resize(Math.round((pixels * VIEW.size) / 100))
    .toBuffer();
}

/** The share of the pixels of either that both cover. */
function likeness(one: Buffer, other: Buffer): number {
  const covered = [...one].map((alpha, at) => Number(alpha > 127) + Number((other[at] ?? 0) > 127));
  return covered.filter((count) => count === 2).length / covered.filter(Boolean).length;
}

const silhouettes: { kind: CreatureId; alpha: Buffer }[] = [];
const overlays: OverlayOptions[] = [];
for (const [index, kind] of CREATURE_IDS.entries()) {
  const put = (input: Buffer, x: number, y: number) =>
    overlays.push({
      input,
      left: (index % COLUMNS) * CELL.width + x,
      top: Math.floor(index / COLUMNS) * CELL.height + y,
    });
  const { name, traits } = CREATURES[kind];
  const small = await picture(kind, 1, 40);
  put(await picture(kind, 1, 130), 0, 0);
  silhouettes.push({ kind, alpha: await sharp(small).extractChannel('alpha').raw().toBuffer() });
  put(small, 170, 115);
  put(await sharp(small).linear(0, 0).toBuffer(), 230, 115);
  for (const stars of traits.length > 0 ? [2, 3] : []) {
    put(await picture(kind, stars, 40 + 5 * stars), 45 + 60 * stars, 30);
  }
  const label = `<text x="30" y="16" font-family="sans-serif" font-size="14" fill="#fff">${[name.en, ...traits].join(' · ')}</text>`;
  put(Buffer.from(`<svg width="${CELL.width}" height="22">${label}</svg>`), 0, 176);
}
await blank(
  COLUMNS * CELL.width + 20,
  Math.ceil(CREATURE_IDS.length / COLUMNS) * CELL.height + 10,
  '#5d6c94',
)
  .composite(overlays)
  .toFile(file);

const pairs = silhouettes.flatMap((one, index) =>
  silhouettes.slice(0, index).map((other) => ({
    names: `${other.kind} and ${one.kind}`,
    share: likeness(one.alpha, other.alpha),
  })),
);
for (const { names, share } of pairs.sort((a, b) => b.share - a.share).slice(0, PAIRS_NAMED)) {
  console.log(`${Math.round(share * 100)}% alike: ${names}`);
}
