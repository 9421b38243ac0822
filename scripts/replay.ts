// Usage: npm run -s replay -- <file>. Plays a downloaded replay again, and prints its result as JSON.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { verifyReplay } from '@/lib/catalogue/verifiers';

const [file, ...rest] = process.argv.slice(2);
if (!file || rest.length > 0) {
  console.error('Name one file: npm run -s replay -- <file>');
  process.exit(2);
}
try {
  const bytes = await readFile(resolve(process.env.INIT_CWD ?? '', file));
  console.log(JSON.stringify(verifyReplay(JSON.parse(new TextDecoder().decode(bytes)))));
} catch (error) {
  console.error(`${file}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
