import { PuzzleList } from '@/components/connect-four/puzzles/puzzle-list';
import { PUZZLE_RATINGS, PUZZLES } from '@/lib/games/connect-four/content/puzzles';

export default function Page() {
  return (
    <PuzzleList
      sample={PUZZLES[0]?.start ?? []}
      grades={PUZZLES.map(({ grade }) => grade)}
      ratings={PUZZLE_RATINGS}
    />
  );
}
