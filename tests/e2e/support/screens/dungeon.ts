import { open } from '../fixtures';
import { expectUsable } from '../layout';

export async function walkDungeon(page) {
  await open(page, '/dungeon');
  await expectUsable(page, 'dungeon menu');
}
