import { portraitOf } from '@/lib/games/dungeon/client/art/heroes';
import { Pixels } from '../pixels';

/** The two heroes, facing each other. One who is yet to come is a shadow. */
export function Pair({ missing }: { missing?: number }) {
  const look = (index: number) =>
    index === missing ? 'animate-pulse brightness-50 grayscale' : '';
  return (
    <span className="flex shrink-0 justify-center gap-3">
      <Pixels sprite={portraitOf('ranger', 0)} className={`h-20 short:h-12 ${look(0)}`} />
      <Pixels
        sprite={portraitOf('ranger', 1)}
        className={`-scale-x-100 h-20 short:h-12 ${look(1)}`}
      />
    </span>
  );
}
