import { PuzzleList } from '@/components/connect-four/puzzles/puzzle-list';
import { PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { dailyPuzzle } from '@/lib/games/connect-four/rules/puzzles';

export default function Page() {
  return (
    <PuzzleList
      daily={dailyPuzzle(PUZZLES, Date.now())}
      grades={PUZZLES.map(({ grade }) => grade)}
    />
  );
}
