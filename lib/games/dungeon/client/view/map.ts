import type { Pen } from '@/lib/canvas/surface';
import { isAnyBoss } from '../../content/monsters';
import { ROOM_HEIGHT, ROOM_WIDTH } from '../../content/rooms';
import { neighboursOf, roomAt, roomCorner, roomMiddle } from '../../rules/floor/level';
import type { Hero, Point } from '../../rules/state';
import { livePing } from '../../rules/team';
import { partnerOf, type World } from '../../rules/world';
import { INK } from '../art/palette';
import { cached, dot, drawing, spriteOf, stamp } from '../art/sprite';

const MARKS = {
  key: 'yyy... y.yyyy yyy.y.',
  trapdoor: 'lllll .lll. ..l..',
  chest: 'oooo oyyo oooo',
  merchant: '.P. PPP .m. PPP',
  boss: 'RRRRR RkRkR RRRRR .R.R.',
  arena: 'R...R .R.R. ..w.. .R.R. s...s',
  shrine: '..c.. .cCc. ..c.. sssss',
  hero: '.w. www .w.',
  partner: 'ccc c.c ccc',
  ping: 'm...m .m.m. ..m.. .m.m. m...m',
};

export type Mark = keyof typeof MARKS;
export const markSprite = cached((mark: Mark) => spriteOf(drawing(MARKS[mark])));

/** One pixel per tile. It shows the rooms entered and those next to them, with what they hold. */
export function paintMap(pen: Pen, world: World, heroIndex: number): void {
  const { run, level } = world;
  const hero = run.heroes[heroIndex] as Hero;
  const partner = partnerOf(world, hero);
  const { side, secret, shrine, arenas } = level;
  const doors = level.doors.filter(
    (door) => run.floor.isSecretOpen || !door.some((room) => room === secret?.room),
  );
  const armed = arenas.filter(({ room }) => !run.floor.clearedRooms.includes(room));
  const { visitedRooms, drops, chests, monsters } = run.floor;
  const known = new Set(visitedRooms.flatMap((room) => [room, ...neighboursOf(doors, room)]));
  const here = roomAt(side, hero);
  pen.clearRect(0, 0, level.width, level.height);

  for (const [one, other] of doors.filter((door) =>
    door.some((room) => visitedRooms.includes(room)),
  )) {
    const [from, to] = [roomMiddle(side, one), roomMiddle(side, other)];
    dot(pen, INK.G, from.x - 1.5, from.y - 1.5, to.x - from.x + 3, to.y - from.y + 3);
  }
  for (let room = 0; room < side * side; room++) {
    const { x, y } = roomCorner(side, room);
    dot(pen, known.has(room) ? INK.G : '#ffffff0c', x, y, ROOM_WIDTH, ROOM_HEIGHT);
    if (known.has(room)) {
      const visited = room === here ? '#6570ad' : '#414a80';
      dot(
        pen,
        visitedRooms.includes(room) ? visited : INK.k,
        x + 1,
        y + 1,
        ROOM_WIDTH - 2,
        ROOM_HEIGHT - 2,
      );
    }
  }

  const marked: [Mark, readonly Point[]][] = [
    [
      'arena',
      armed
        .map(({ room }) => roomCorner(side, room))
        .map(({ x, y }) => ({ x: x + 3.5, y: y + 4.5 })),
    ],
    ['shrine', shrine && !hero.hasPrayed ? [shrine] : []],
    ['chest', chests.filter(({ isOpen }) => !isOpen)],
    ['merchant', level.merchant ? [level.merchant] : []],
    ['trapdoor', [level.trapdoor]],
    ['key', drops.filter(({ loot }) => loot.kind === 'key')],
    ['boss', monsters.filter(({ type }) => isAnyBoss(type))],
    ['partner', partner ? [partner] : []],
    ['hero', [hero]],
  ];
  for (const [mark, points] of marked) {
    for (const { x, y } of points.filter((point) => known.has(roomAt(side, point)))) {
      stamp(pen, markSprite(mark), x, y);
    }
  }
  for (const { x, y } of run.heroes.flatMap((each) => livePing(each, run.tick) ?? [])) {
    stamp(pen, markSprite('ping'), x, y);
  }
}
