import { notFound } from 'next/navigation';
import { PuzzleScreen } from '@/components/connect-four/puzzles/puzzle-screen';
import { findPuzzle } from '@/lib/games/connect-four/content/puzzles';

export default async function Page({ params }: { params: Promise<{ number: string }> }) {
  return findPuzzle((await params).number, Date.now()) ? <PuzzleScreen /> : notFound();
}
