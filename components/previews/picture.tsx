import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ImageResponse } from 'next/og';
import sharp from 'sharp';
import type { Card } from '@/lib/catalogue/previews/cards';
import { GAME_NAMES, type GameName } from '@/lib/platform/game-names';
import { PREVIEW_SIZE } from './metadata';

const { width, height } = PREVIEW_SIZE;
const NIGHT = '8, 10, 24';

/** A JPEG, since some messengers drop a picture of more than 300 kB. */
export async function drawPreview(card: Card): Promise<Uint8Array<ArrayBuffer>> {
  const shown = card.game ? [card.game] : GAME_NAMES;
  const column = width / shown.length;
  const [font, ...pictures] = await Promise.all([
    readFile(
      join(
        process.cwd(),
        'node_modules/@fontsource/jersey-10/files/jersey-10-latin-400-normal.woff',
      ),
    ),
    ...shown.map((game) => readPicture(game, column)),
  ]);
  const words = new ImageResponse(<Words {...card} />, {
    ...PREVIEW_SIZE,
    fonts: [{ name: 'Jersey', data: font }],
  });
  const jpeg = await sharp({ create: { width, height, channels: 3, background: `rgb(${NIGHT})` } })
    .composite([
      ...pictures.map((input, index) => ({ input, top: 0, left: index * column })),
      { input: Buffer.from(await words.arrayBuffer()) },
    ])
    .jpeg({ quality: 82 })
    .toBuffer();
  return new Uint8Array(jpeg);
}

async function readPicture(game: GameName, column: number) {
  const file = await readFile(join(process.cwd(), 'public/pictures', `${game}.webp`));
  return sharp(file).resize(column, height).jpeg({ quality: 95 }).toBuffer();
}

/** The site's own glyphs only: for any other, the renderer would ask a font service. */
function inOurFont(text: string): string {
  return text.replace(/\s/g, ' ').replace(/[^ -ÿ‘’–]/g, '');
}

function Words({ topic, headline, text }: Card) {
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'flex-end',
        width,
        height,
        padding: '44px 60px',
        color: '#f7f1e3',
        lineHeight: 0.95,
        backgroundImage: `linear-gradient(rgba(${NIGHT}, 0) 20%, rgba(${NIGHT}, 0.92) 62%, rgba(${NIGHT}, 0.98))`,
      }}
    >
      <div style={{ fontSize: 52, color: '#ffb547' }}>
        {inOurFont(['Spielkiste', topic].filter(Boolean).join(' · '))}
      </div>
      <div style={{ fontSize: 124 }}>{inOurFont(headline)}</div>
      <div style={{ fontSize: 42, color: '#aeb4d6', marginTop: 8 }}>{inOurFont(text)}</div>
    </div>
  );
}
