import { Bookmark } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import { type Entry, groupOf, textsOf } from '@/lib/games/autobattler/client/almanac';
import { COST_COLOURS } from '@/lib/games/autobattler/client/art/palette';
import { usePlan } from '@/lib/games/autobattler/client/plan';
import { TRAITS } from '@/lib/games/autobattler/content/traits';
import { UNITS } from '@/lib/games/autobattler/content/units';
import { AugmentIcon, Glyph, ItemIcon, Portrait, TraitBadge } from '../art';
import styles from './almanac.module.css';

interface TilesProps {
  readonly entries: readonly Entry[];
  isPressed?(entry: Entry): boolean;
  onPress(entry: Entry): void;
}

/** Under the heading of each one's group. */
export function GroupedTiles({ entries, ...rest }: TilesProps) {
  const t = useTranslations('autobattler.almanac');
  return [...new Set(entries.map(groupOf))].map((group) => (
    <Tiles
      key={group}
      title={typeof group === 'number' ? t('cost', { cost: group }) : t(group)}
      entries={entries.filter((entry) => groupOf(entry) === group)}
      {...rest}
    />
  ));
}

export function Tiles({ title, entries, isPressed, onPress }: TilesProps & { title: string }) {
  const language = useLocale();
  if (entries.length === 0) {
    return null;
  }
  return (
    <div>
      <h3 className="mb-1 font-semibold text-muted text-xs">{title}</h3>
      <ul aria-label={title} className={styles.tiles}>
        {entries.map((entry) => (
          <li key={entry.id}>
            <button
              type="button"
              aria-pressed={isPressed?.(entry)}
              onClick={() => onPress(entry)}
              className={styles.tile}
            >
              <Picture entry={entry} />
              <span className={styles.name}>{textsOf(entry, language)[0]}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Picture({ entry: { chapter, id } }: { entry: Entry }) {
  const isPlanned = usePlan(({ team }) => chapter === 'units' && team.includes(id));
  switch (chapter) {
    case 'units':
      return (
        <span
          className={styles.portrait}
          style={{ '--cost': COST_COLOURS[UNITS[id].cost] } as CSSProperties}
        >
          <Portrait kind={id} className="h-12 w-full object-cover" />
          <span className="absolute bottom-0 left-0 grid gap-0.5 rounded-tr bg-night-950/80 p-0.5">
            {UNITS[id].traits.map((trait) => (
              <Glyph key={trait} icon={TRAITS[trait].icon} className="size-3" />
            ))}
          </span>
          {isPlanned && (
            <Bookmark className="absolute -top-1 right-0 size-6 fill-accent stroke-night-950" />
          )}
        </span>
      );
    case 'traits':
      return <TraitBadge id={id} tier={3} className="mt-1 size-9" />;
    case 'items':
      return <ItemIcon id={id} className="mt-1 size-9" />;
    case 'augments':
      return <AugmentIcon id={id} className="mt-1 size-10" />;
  }
}
