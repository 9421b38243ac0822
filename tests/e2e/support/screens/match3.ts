import { open } from '../fixtures';
import { expectUsable } from '../layout';

export async function walkMatch3(page) {
  await open(page, '/match3');
  await expectUsable(page, 'match3 menu');
}
