import { notFound } from 'next/navigation';
import { PuzzleScreen } from '@/components/connect-four/puzzles/puzzle-screen';
import { PUZZLES } from '@/lib/games/connect-four/content/puzzles';

export default async function Page({ params }: { params: Promise<{ number: string }> }) {
  return PUZZLES[Number((await params).number) - 1] ? <PuzzleScreen /> : notFound();
}
