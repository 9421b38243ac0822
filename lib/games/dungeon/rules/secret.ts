import { roomMiddle } from './floor/level';
import { spill } from './items/ground';
import { rollHoard } from './items/loot';
import { newId, updateBarriers, type World } from './world';

/** The cracked wall gives way. */
export function openSecret(world: World): void {
  const { level, run } = world;
  if (!level.secret || run.floor.isSecretOpen) {
    return;
  }
  const middle = roomMiddle(level.side, level.secret.room);
  run.floor.isSecretOpen = true;
  updateBarriers(world);
  run.floor.chests.push({ ...middle, id: newId(world), isRich: false, isOpen: false });
  spill(world, middle, rollHoard(world), 2);
  world.events.push({ ...level.secret.wall, type: 'discovered' });
}
