import { open } from '../fixtures';
import { expectUsable } from '../layout';

export async function walkRaycaster(page) {
  await open(page, '/raycaster');
  await expectUsable(page, 'raycaster menu');
}
