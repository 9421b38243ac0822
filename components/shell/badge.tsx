import { clsx } from 'clsx';
import {
  BookOpen,
  CalendarCheck,
  Coins,
  Crown,
  Flag,
  Flame,
  Gem,
  type LucideIcon,
  Map as MapIcon,
  Puzzle,
  Shield,
  Skull,
  Star,
  Swords,
  Target,
  Trophy,
  Users,
} from 'lucide-react';
import type { Badge as BadgeName } from '@/lib/platform/progress/definitions';

const ICONS: Record<BadgeName, LucideIcon> = {
  book: BookOpen,
  calendar: CalendarCheck,
  coins: Coins,
  crown: Crown,
  flag: Flag,
  flame: Flame,
  gem: Gem,
  map: MapIcon,
  puzzle: Puzzle,
  shield: Shield,
  skull: Skull,
  star: Star,
  swords: Swords,
  target: Target,
  trophy: Trophy,
  users: Users,
};

/** An achievement's medal, in the accent of the game around it. */
export function Badge({ name, isEarned }: { name: BadgeName; isEarned: boolean }) {
  const Icon = ICONS[name];
  return (
    <span
      aria-hidden
      className={clsx(
        'grid size-11 shrink-0 place-items-center rounded-full border-2',
        isEarned
          ? 'border-cream/70 bg-linear-to-b from-accent to-[color-mix(in_srgb,var(--color-accent)_70%,black)] text-night-950 shadow-[0_0_14px_-2px_var(--color-accent)]'
          : 'border-night-600 border-dashed text-night-500',
      )}
    >
      <Icon className="size-5.5" />
    </span>
  );
}
