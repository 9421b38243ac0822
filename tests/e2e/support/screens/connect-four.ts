import { open } from '../fixtures';
import { expectUsable } from '../layout';

export async function walkConnectFour(page) {
  await open(page, '/connect-four');
  await expectUsable(page, 'connect-four menu');
}
