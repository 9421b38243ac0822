import { clsx } from 'clsx';
import { useLocale } from 'next-intl';
import { TIER_SIZES, TRAITS, type TraitId } from '@/lib/games/autobattler/content/traits';
import { membersOf, UNITS } from '@/lib/games/autobattler/content/units';
import { describePerk, describeReach } from '@/lib/games/autobattler/rules/describe';
import { Token, TraitBadge } from '../art';
import { useGame } from '../context';
import { useSynergies } from '../hud/traits';
import { Heading } from './heading';

/** With the tier that the player has reached, and the members that they own. */
export function OwnTraitDetails({ id }: { id: TraitId }) {
  const language = useLocale();
  const units = useGame(({ holding }) => holding.units);
  const tier = useSynergies().find(({ trait }) => trait === id)?.tier ?? 0;
  return (
    <>
      <TraitDetails id={id} tier={tier} />
      <ul className="grid grid-cols-7">
        {membersOf(id).map((kind) => (
          <li key={kind} className="grid justify-items-center text-[0.55rem] text-muted">
            <Token
              look={{ kind, stars: 1, items: [] }}
              className={clsx('size-9', !units.some((unit) => unit.kind === kind) && 'opacity-45')}
            />
            {UNITS[kind].name[language]}
          </li>
        ))}
      </ul>
    </>
  );
}

export function TraitDetails({ id, tier }: { id: TraitId; tier: number }) {
  const language = useLocale();
  const trait = TRAITS[id];
  return (
    <>
      <Heading
        picture={<TraitBadge id={id} tier={tier} className="size-10" />}
        title={trait.name[language]}
      >
        {describeReach(trait, language)}
      </Heading>
      <ul className="grid gap-0.5">
        {trait.tiers.map((perk, index) => (
          <li
            key={TIER_SIZES[index]}
            className={clsx('flex gap-2', index + 1 === tier ? 'font-semibold' : 'text-muted')}
          >
            <b
              className={clsx(
                'h-fit rounded px-1.5',
                index + 1 === tier ? 'bg-accent text-night-950' : 'bg-night-950',
              )}
            >
              {TIER_SIZES[index]}
            </b>
            {describePerk(perk, language)}
          </li>
        ))}
      </ul>
    </>
  );
}
