import { open } from '../fixtures';
import { expectUsable } from '../layout';

export async function walkAutobattler(page) {
  await open(page, '/autobattler');
  await expectUsable(page, 'autobattler menu');
}
