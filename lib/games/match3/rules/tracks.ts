// A level's second layer of signs, under the pieces: conveyors and portals.
import { type Board, type Cell, type Portal, parseLayout, pieceOf } from './board';
import { type Level, USUAL_FUSE } from './level';

export const NO_TRACK = '.';
export const BELT_SIGNS = { '<': 'left', '>': 'right', '^': 'up', v: 'down' } as const;
/** An entrance and the exit at the same place in these two make a pair. */
export const ENTRANCE_SIGNS = 'ABCDEFGHIJ';
export const EXIT_SIGNS = 'abcdefghij';

export type Direction = (typeof BELT_SIGNS)[keyof typeof BELT_SIGNS];
export type TrackFault =
  'track_size' | 'unknown_track' | 'belts_merge' | 'portal_unpaired' | 'portal_loop';
export type Terrain = Pick<Level, 'layout' | 'tracks' | 'fuse' | 'hasFireflies'>;

/** A level's board, its gems still without colours. Faulty tracks are left out, for the editor. */
export function buildBoard({ layout, tracks, fuse = USUAL_FUSE, hasFireflies }: Terrain): Board {
  const board = parseLayout(layout, hasFireflies);
  for (const cell of board.cells) {
    if (cell.piece.kind === 'dynamite') {
      cell.piece = pieceOf('dynamite', cell.piece.colour, fuse);
    }
  }
  if (!tracks) {
    return board;
  }
  const portals = portalsOf(board, tracks);
  return { ...board, portals, lanes: lanesOf(board, portals), belts: beltsOf(board, tracks) };
}

export function trackAt(tracks: Level['tracks'], { x, y }: Pick<Cell, 'x' | 'y'>): string {
  return tracks?.[y]?.[x] ?? NO_TRACK;
}

export function directionOf(sign: string): Direction | undefined {
  return BELT_SIGNS[sign as keyof typeof BELT_SIGNS];
}

export function findTrackFault(level: Terrain): TrackFault | undefined {
  const { layout, tracks } = level;
  if (!tracks) {
    return undefined;
  }
  if (tracks.length !== layout.length || tracks.some((row) => row.length !== layout[0]?.length)) {
    return 'track_size';
  }
  const board = buildBoard(level);
  const signs = [...tracks.join('')].filter((sign) => sign !== NO_TRACK);
  const laid = board.cells
    .map((cell) => trackAt(tracks, cell))
    .filter((sign) => directionOf(sign) || (ENTRANCE_SIGNS + EXIT_SIGNS).includes(sign));
  if (laid.length !== signs.length) {
    return 'unknown_track';
  }
  const followers = board.cells.flatMap((cell) => nextOnBelt(cell, tracks) ?? []);
  if (new Set(followers).size < followers.length) {
    return 'belts_merge';
  }
  if (signs.filter((sign) => !directionOf(sign)).length !== 2 * board.portals.length) {
    return 'portal_unpaired';
  }
  return board.lanes.flat().length < board.cells.length ? 'portal_loop' : undefined;
}

/** Moves every belt's pieces on by one cell. Jelly stays where it is. */
export function convey({ belts }: Board): void {
  for (const belt of belts) {
    let carried = (belt.at(-1) as Cell).piece;
    for (const cell of belt) {
      [cell.piece, carried] = [carried, cell.piece];
    }
  }
}

function nextOnBelt(cell: Cell, tracks: Level['tracks']): Cell | undefined {
  const direction = directionOf(trackAt(tracks, cell));
  const next = direction && cell[direction];
  return next && directionOf(trackAt(tracks, next)) ? next : undefined;
}

function beltsOf({ cells }: Board, tracks: Level['tracks']): Cell[][] {
  const all = cells.filter((cell) => directionOf(trackAt(tracks, cell)));
  const followers = new Set(all.map((cell) => nextOnBelt(cell, tracks)));
  const taken = new Set<Cell>();
  const belts: Cell[][] = [];
  // Open belts are followed from their starts. What is left then are rings.
  for (const start of [...all.filter((cell) => !followers.has(cell)), ...all]) {
    const belt: Cell[] = [];
    for (let cell: Cell | undefined = start; cell && !taken.has(cell); ) {
      taken.add(cell);
      belt.push(cell);
      cell = nextOnBelt(cell, tracks);
    }
    belts.push(belt);
  }
  return belts.filter((belt) => belt.length > 1);
}

function portalsOf({ cells }: Board, tracks: Level['tracks']): Portal[] {
  const find = (sign: string | undefined) => cells.find((cell) => trackAt(tracks, cell) === sign);
  return [...ENTRANCE_SIGNS].flatMap((sign, pair) => {
    const [entrance, exit] = [find(sign), find(EXIT_SIGNS[pair])];
    return entrance && exit ? [{ entrance, exit, pair }] : [];
  });
}

/** Cells that feed themselves through a loop of portals end up in no lane. */
function lanesOf({ cells, lanes: columns }: Board, portals: readonly Portal[]): Cell[][] {
  const portalTo = (cell: Cell) => portals.find(({ exit }) => exit === cell);
  function feederOf(cell: Cell): Cell | undefined {
    const above = columns[cell.x]?.find(({ y }) => y < cell.y);
    const isDiverted = portals.some(({ entrance }) => entrance === above);
    return portalTo(cell)?.entrance ?? (isDiverted ? undefined : above);
  }
  const feeders = new Map(cells.map((cell) => [cell, feederOf(cell)]));
  const feeding = new Set(feeders.values());
  const feet = columns.flat().filter((cell) => !feeding.has(cell));

  return feet.map((foot, index) => {
    const lane: Cell[] = [];
    for (let cell: Cell | undefined = foot; cell; cell = feeders.get(cell)) {
      lane.push(cell);
    }
    for (const cell of [...lane].reverse()) {
      const [feeder, portal] = [feeders.get(cell), portalTo(cell)];
      cell.lane = index;
      cell.portal = portal ?? feeder?.portal;
      cell.depth = feeder ? feeder.depth + (portal ? 1 : cell.y - feeder.y) : cell.y;
    }
    return lane;
  });
}
