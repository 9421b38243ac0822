import { heroFrames } from '@/lib/games/dungeon/client/art/creatures';
import type { Sprite } from '@/lib/games/dungeon/client/art/sprite';
import { Pixels } from '../pixels';

export function portraitOf(heroIndex: number): Sprite {
  return heroFrames(heroIndex).idle[0] as Sprite;
}

/** The two heroes, facing each other. One who is yet to come is a shadow. */
export function Pair({ missing }: { missing?: number }) {
  const look = (index: number) =>
    index === missing ? 'animate-pulse brightness-50 grayscale' : '';
  return (
    <span className="flex shrink-0 justify-center gap-3">
      <Pixels sprite={portraitOf(0)} className={`h-20 short:h-12 ${look(0)}`} />
      <Pixels sprite={portraitOf(1)} className={`-scale-x-100 h-20 short:h-12 ${look(1)}`} />
    </span>
  );
}
