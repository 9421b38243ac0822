import { notFound } from 'next/navigation';
import { PuzzleScreen } from '@/components/connect-four/puzzles/puzzle-screen';
import { PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { dailyPuzzle } from '@/lib/games/connect-four/rules/puzzles';

export default async function Page({ params }: { params: Promise<{ number: string }> }) {
  const { number } = await params;
  const isDaily = number === 'daily';
  const puzzle = isDaily ? dailyPuzzle(PUZZLES, Date.now()) : PUZZLES[Number(number) - 1];
  if (!puzzle) {
    notFound();
  }
  const nextNumber = (puzzle.number % PUZZLES.length) + 1;
  return <PuzzleScreen key={puzzle.number} {...{ puzzle, isDaily, nextNumber }} />;
}
