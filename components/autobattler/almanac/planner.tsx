import { clsx } from 'clsx';
import { Download, Eraser, Undo2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { SaveNotices } from '@/components/shell/save-notices';
import { LoadingScreen } from '@/components/ui/screens';
import { Select } from '@/components/ui/select';
import { range } from '@/lib/engine/math';
import { type Entry, unitEntry } from '@/lib/games/autobattler/client/almanac';
import { usePlan } from '@/lib/games/autobattler/client/plan';
import {
  TIER_SIZES,
  TRAIT_IDS,
  TRAITS,
  type TraitId,
} from '@/lib/games/autobattler/content/traits';
import {
  membersOf,
  UNITS,
  UNITS_BY_COST,
  type UnitId,
} from '@/lib/games/autobattler/content/units';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import type { OwnedUnit } from '@/lib/games/autobattler/rules/state';
import { synergiesOf } from '@/lib/games/autobattler/rules/synergies';
import { Token, TraitBadge } from '../art';
import styles from './almanac.module.css';
import { GroupedTiles } from './tiles';

const ALL = 'all';

export function Planner({ units }: { units: readonly OwnedUnit[] }) {
  const t = useTranslations('autobattler.planner');
  const language = useLocale();
  const { team, saved } = usePlan();
  const [filter, setFilter] = useState<TraitId | typeof ALL>(ALL);
  const [cleared, setCleared] = useState<readonly UnitId[]>([]);
  if (!saved) {
    return <LoadingScreen />;
  }
  const room = Math.max(0, saved.limit - team.length);
  const fielded = units.filter(isOnBoard).map(({ kind }) => kind);
  const isPlanned = ({ chapter, id }: Entry) => chapter === 'units' && team.includes(id);
  const canUndo = team.length === 0 && cleared.length > 0;

  function toggle(entry: Entry): void {
    if (entry.chapter === 'units' && (isPlanned(entry) || room > 0)) {
      saved?.choose([entry.id], !isPlanned(entry));
    }
  }

  function clearOrUndo(): void {
    saved?.choose(canUndo ? cleared : team, canUndo);
    setCleared(team);
  }

  return (
    <div className={styles.planner}>
      <section aria-label={t('team')} className={styles.plan}>
        <ul className={styles.team}>
          {team.map((kind) => (
            <li key={kind}>
              <button
                type="button"
                aria-label={t('removeUnit', { name: UNITS[kind].name[language] })}
                onClick={() => saved.choose([kind], false)}
                className="block size-full rounded-lg hover:bg-night-600"
              >
                <Token look={{ kind, stars: 1, items: [] }} className="mx-auto h-full" />
              </button>
            </li>
          ))}
          {range(room).map((place) => (
            <li key={place} aria-hidden className="border border-night-600 border-dashed" />
          ))}
        </ul>
        {team.length === 0 ? (
          <p className="min-h-8 text-muted">{t('empty', { max: saved.limit })}</p>
        ) : (
          <div className={styles.synergies}>
            {synergiesOf(
              team.map((kind) => ({ kind })),
              [],
            ).map(({ trait, count, tier }) => (
              <button
                key={trait}
                type="button"
                aria-pressed={filter === trait}
                onClick={() => setFilter(filter === trait ? ALL : trait)}
                className={clsx(tier > 0 ? 'font-bold' : 'text-muted')}
              >
                <TraitBadge id={trait} tier={tier} className="size-5.5" />
                {TRAITS[trait].name[language]} {count}
                {TIER_SIZES[tier] && `/${TIER_SIZES[tier]}`}
              </button>
            ))}
          </div>
        )}
        <p role="status" className="text-warn empty:hidden">
          {room === 0 && t('full')}
        </p>
        <SaveNotices status={saved.slot.status} />
      </section>
      <div className={styles.list}>
        <div className="flex flex-wrap gap-1.5">
          <Select<TraitId | typeof ALL>
            label={t('filter')}
            value={filter}
            onChange={setFilter}
            options={[
              { value: ALL, label: t('all') },
              ...TRAIT_IDS.map((value) => ({ value, label: TRAITS[value].name[language] })),
            ]}
            className="min-w-28 flex-1"
          />
          {/* Always there, or the first choice would move the units under the finger. */}
          <button
            type="button"
            disabled={team.length === 0 && !canUndo}
            onClick={clearOrUndo}
            className={clsx(styles.action, 'disabled:opacity-50')}
          >
            {canUndo ? <Undo2 /> : <Eraser />}
            <span className="max-sm:sr-only">{t(canUndo ? 'undo' : 'clear')}</span>
          </button>
          {fielded.length > 0 && (
            <button type="button" onClick={() => saved.add(fielded)} className={styles.action}>
              <Download />
              {t('fromBoard')}
            </button>
          )}
        </div>
        <GroupedTiles
          entries={(filter === ALL ? UNITS_BY_COST : membersOf(filter)).map(unitEntry)}
          isPressed={isPlanned}
          onPress={toggle}
        />
      </div>
    </div>
  );
}
