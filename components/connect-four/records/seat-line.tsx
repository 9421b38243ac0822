import type { GameSummary } from '@/lib/games/connect-four/contract';
import { Disc } from '../disc';
import { RatingText } from '../rating-text';
import { useShownName } from '../use-shown-name';

export function SeatLine({ name, playerTag, rating }: GameSummary['players'][number]) {
  const shownName = useShownName();
  return (
    <span className="flex items-center gap-2 text-sm">
      <Disc tag={playerTag} className="size-4 shrink-0" />
      <bdi className="truncate font-semibold">{shownName(name)}</bdi>
      {rating && (
        <span className="text-muted">
          <RatingText {...rating} />
        </span>
      )}
    </span>
  );
}
