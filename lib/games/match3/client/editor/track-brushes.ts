// Conveyors and portals are painted on a layer of their own, under any piece.
import { HOLE, type Place } from '../../rules/board';
import type { Level } from '../../rules/level';
import { ENTRANCE_SIGNS, EXIT_SIGNS, NO_TRACK, trackAt } from '../../rules/tracks';
import { type Brush, paintCell, withLayout } from './brushes';

/** Each with the signs that it paints. A portal takes the first that is free. */
export const TRACK_BRUSHES = {
  beltLeft: '<',
  beltRight: '>',
  beltUp: '^',
  beltDown: 'v',
  entrance: ENTRANCE_SIGNS,
  exit: EXIT_SIGNS,
} as const;

export type TrackBrush = keyof typeof TRACK_BRUSHES;
export type AnyBrush = Brush | TrackBrush;
export const TRACK_BRUSH_NAMES = Object.keys(TRACK_BRUSHES) as TrackBrush[];

const MIRRORED: Partial<Record<TrackBrush, TrackBrush>> = {
  beltLeft: 'beltRight',
  beltRight: 'beltLeft',
};

export function isTrackBrush(brush: AnyBrush): brush is TrackBrush {
  return brush in TRACK_BRUSHES;
}

/** What a stroke on this cell changes. The gem brush erases both layers. */
export function paintLevel(
  level: Level,
  place: Place,
  brush: AnyBrush,
  isMirrored: boolean,
): Partial<Level> {
  const twin = { x: (level.layout[0]?.length ?? 0) - 1 - place.x, y: place.y };
  const hasTwin = isMirrored && twin.x !== place.x;
  if (isTrackBrush(brush)) {
    const tracks = layTrack(level, place, brush);
    return {
      tracks: hasTwin ? layTrack({ ...level, tracks }, twin, MIRRORED[brush] ?? brush) : tracks,
    };
  }
  const tracks =
    brush === 'gem' && level.tracks
      ? paintCell(level.tracks, place, brush, isMirrored)
      : level.tracks;
  return withLayout({ ...level, tracks }, paintCell(level.layout, place, brush, isMirrored));
}

function layTrack({ layout, tracks }: Level, place: Place, brush: TrackBrush): Level['tracks'] {
  const signs = TRACK_BRUSHES[brush];
  const laid =
    signs.length > 1 ? [...signs].find((sign) => !tracks?.join('').includes(sign)) : signs;
  if (!laid || signs.includes(trackAt(tracks, place))) {
    return tracks;
  }
  return layout.map((row, y) =>
    [...row]
      .map((sign, x) => {
        const track = x === place.x && y === place.y ? laid : trackAt(tracks, { x, y });
        return sign === HOLE ? NO_TRACK : track;
      })
      .join(''),
  );
}
