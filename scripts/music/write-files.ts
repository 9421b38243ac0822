// Usage: npm run music -- <folder>. Writes every theme as WAV files, to listen to.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../support/browser';
import { SAMPLE_RATE } from './offline';
import { recordings } from './recordings';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Name a folder for the files: npm run music -- <folder>');
  process.exit(2);
}

/** Two channels of 32-bit floats. */
function wavOf({ buffer, byteLength }: Float32Array): Buffer {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(header.length - 8 + byteLength, 4);
  [16, 3 | (2 << 16), SAMPLE_RATE, 8 * SAMPLE_RATE, 8 | (32 << 16)].forEach((field, index) => {
    header.writeUInt32LE(field, 16 + 4 * index);
  });
  header.writeUInt32LE(byteLength, 40);
  return Buffer.concat([header, Buffer.from(buffer)]);
}

mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
try {
  for await (const { name, samples } of recordings(browser)) {
    const path = join(folder, `${name}.wav`);
    writeFileSync(path, wavOf(samples));
    console.log(path);
  }
} finally {
  await browser.close();
}
