import { Bookmark } from 'lucide-react';
import { useTranslations } from 'next-intl';
import {
  type Entry,
  itemEntry,
  traitEntry,
  unitEntry,
} from '@/lib/games/autobattler/client/almanac';
import { usePlan } from '@/lib/games/autobattler/client/plan';
import { suggestedItems } from '@/lib/games/autobattler/client/suggestions';
import { AUGMENTS } from '@/lib/games/autobattler/content/augments';
import { ITEM_IDS, ITEMS } from '@/lib/games/autobattler/content/items';
import {
  membersOf,
  UNITS,
  UNITS_BY_COST,
  type UnitId,
} from '@/lib/games/autobattler/content/units';
import { AugmentDetails } from '../details/augment-details';
import { ItemHeading } from '../details/item-details';
import { TraitDetails } from '../details/trait-details';
import { UnitDetails } from '../details/unit-details';
import styles from './almanac.module.css';
import { Tiles } from './tiles';

/** What the details card says in a game, and links to the entries around it. */
export function EntryPage({
  entry: { chapter, id },
  onOpen,
}: {
  entry: Entry;
  onOpen(entry: Entry): void;
}) {
  const t = useTranslations('autobattler');
  const links = (title: string, entries: readonly Entry[]) => (
    <Tiles title={title} entries={entries} onPress={onOpen} />
  );
  switch (chapter) {
    case 'units':
      return (
        <>
          <UnitDetails look={{ kind: id, stars: 1, items: [] }}>
            <PlanButton kind={id} />
          </UnitDetails>
          {links(t('details.suggested'), suggestedItems(id).map(itemEntry))}
          {links(t('almanac.traits'), UNITS[id].traits.map(traitEntry))}
        </>
      );
    case 'traits':
      return (
        <>
          <TraitDetails id={id} tier={0} />
          {links(t('almanac.units'), membersOf(id).map(unitEntry))}
        </>
      );
    case 'items': {
      const [first, second] = ITEMS[id].recipe;
      const forged = ITEM_IDS.filter((item) => ITEMS[item].recipe.some((part) => part === id));
      const suited = UNITS_BY_COST.filter((kind) => suggestedItems(kind).includes(id));
      return (
        <>
          <ItemHeading id={id} />
          {links(
            t(first === second ? 'almanac.twice' : 'almanac.components'),
            [...new Set(ITEMS[id].recipe)].map(itemEntry),
          )}
          {links(t('almanac.forges'), forged.map(itemEntry))}
          {links(t('almanac.suits'), suited.map(unitEntry))}
        </>
      );
    }
    case 'augments': {
      const { crest } = AUGMENTS[id];
      return (
        <>
          <AugmentDetails id={id} />
          {crest && links(t('almanac.traits'), [traitEntry(crest)])}
        </>
      );
    }
  }
}

function PlanButton({ kind }: { kind: UnitId }) {
  const t = useTranslations('autobattler.planner');
  const { team, saved } = usePlan();
  const isPlanned = team.includes(kind);
  if (saved && !isPlanned && team.length >= saved.limit) {
    return <p className="text-muted">{t('full')}</p>;
  }
  return (
    <button
      type="button"
      disabled={!saved}
      onClick={() => saved?.choose([kind], !isPlanned)}
      className={styles.action}
    >
      <Bookmark className={isPlanned ? 'fill-accent' : undefined} />
      {t(isPlanned ? 'remove' : 'add')}
    </button>
  );
}
