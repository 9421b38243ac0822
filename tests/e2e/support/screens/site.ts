import { open } from '../fixtures';
import { expectUsable } from '../layout';

export async function walkSite(page) {
  await open(page, '/');
  await expectUsable(page, 'site menu');
}
