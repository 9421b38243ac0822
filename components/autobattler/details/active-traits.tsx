import { clsx } from 'clsx';
import { useLocale } from 'next-intl';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import type { Lineup } from '@/lib/games/autobattler/rules/state';
import { synergiesOf } from '@/lib/games/autobattler/rules/synergies';
import { TraitBadge } from '../art';

export function ActiveTraits({ units, augments, className }: Lineup & { className?: string }) {
  const language = useLocale();
  return (
    <ul className={clsx('flex flex-wrap gap-x-3 gap-y-1 font-semibold text-xs', className)}>
      {synergiesOf(units, augments)
        .filter(({ tier }) => tier > 0)
        .map(({ trait, tier, count }) => (
          <li key={trait} className="flex items-center gap-1">
            <TraitBadge id={trait} tier={tier} className="size-6" />
            {count} {TRAITS[trait].name[language]}
          </li>
        ))}
    </ul>
  );
}
