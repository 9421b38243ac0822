import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { JOINTS, PART_NAMES, rigOf } from '@/lib/games/autobattler/client/creatures/rig';
import { SHEET_URLS } from '@/lib/games/autobattler/client/creatures/sheet-urls';
import { CREATURE_IDS } from '@/lib/games/autobattler/content/monsters';
import { partsOf } from '@/scripts/autobattler/creatures/parts';
import { flatten } from '@/scripts/autobattler/creatures/shapes';

test.each(CREATURE_IDS)('%s is baked with the parts and joints of its design', async (kind) => {
  const { shapes, joints, gait } = partsOf(kind);
  const rig = rigOf(kind);
  expect(rig.gait).toBe(gait);
  expect(Object.keys(rig.boxes)).toEqual(
    PART_NAMES.filter((name) => flatten(shapes[name]).length > 0),
  );
  for (const joint of JOINTS) {
    expect(rig.joints[joint]).toEqual(joints[joint]?.slice(0, 2).map(Math.round) ?? []);
  }

  const boxes = Object.values(rig.boxes);
  expect(await sharp(fileURLToPath(SHEET_URLS[kind])).metadata()).toMatchObject({
    width: boxes.reduce((sum, { width }) => sum + width, 0),
    height: Math.max(...boxes.map(({ height }) => height)),
  });
});
