import { BookOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { framesFor } from '@/lib/games/dungeon/client/art/creatures';
import { type EmblemId, emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { lootSprite } from '@/lib/games/dungeon/client/art/items';
import { cycle } from '@/lib/games/dungeon/client/view/scene';
import { type Chapter, CODEX, CODEX_IDS, type CodexId } from '@/lib/games/dungeon/codex';
import { ELITES } from '@/lib/games/dungeon/content/elites';
import { idsOf, isIn } from '@/lib/games/dungeon/content/ids';
import { MONSTERS, type MonsterId } from '@/lib/games/dungeon/content/monsters';
import { PARTS } from '@/lib/games/dungeon/content/parts';
import { PERKS } from '@/lib/games/dungeon/content/perks';
import { CURSES } from '@/lib/games/dungeon/content/shrines';
import { SUPPLIES } from '@/lib/games/dungeon/content/supplies';
import { THEME_IDS, THEMES, type ThemeId } from '@/lib/games/dungeon/content/themes';
import { GEAR, WEAPONS } from '@/lib/games/dungeon/content/weapons';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { bareWeapon } from '@/lib/games/dungeon/rules/items/loot';
import { bonusesOf } from '@/lib/games/dungeon/rules/items/stats';
import type { Item } from '@/lib/games/dungeon/rules/state';
import { Bonuses } from './bonuses';
import { Entries, type Entry } from './entries';
import { useNames } from './use-names';

export function CodexButton({ found, onClick }: { found: readonly CodexId[]; onClick(): void }) {
  const t = useTranslations('dungeon.codex');
  return (
    <Button onClick={onClick}>
      <BookOpen />
      {t('count', { found: found.length, all: CODEX_IDS.length })}
    </Button>
  );
}

export function CodexDialog({ found, onClose }: { found: readonly CodexId[]; onClose(): void }) {
  const t = useTranslations('dungeon.codex');
  const [chapter, setChapter] = useState<Chapter>('monsters');
  const describe = useDescriptions();
  const entries = CODEX[chapter].map((id): Entry => {
    const entry = { id, ...describe(id) };
    return found.includes(id)
      ? entry
      : { ...entry, name: t('unknown'), text: t('unknownText'), isUnknown: true };
  });
  return (
    <Dialog
      isWide
      title={t('count', { found: found.length, all: CODEX_IDS.length })}
      onClose={onClose}
    >
      <fieldset aria-label={t('chapter')} className="grid grid-cols-3 gap-1.5 sm:grid-cols-6">
        {idsOf(CODEX).map((id) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === chapter}
            onClick={() => setChapter(id)}
            className="min-h-11 rounded-xl border-2 border-night-600 font-semibold text-sm leading-tight hover:border-night-500 aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-night-950"
          >
            {t(`chapters.${id}`)}{' '}
            <span className="block font-medium text-xs">
              {CODEX[id].filter((entry) => found.includes(entry)).length}/{CODEX[id].length}
            </span>
          </button>
        ))}
      </fieldset>
      <Entries
        key={chapter}
        label={t(`chapters.${chapter}`)}
        entries={entries}
        listClassName="grid! h-53 grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] content-start justify-items-center overflow-y-auto short:h-25"
        textClassName="min-h-20 short:min-h-0"
        hasPortrait
      />
    </Dialog>
  );
}

function livesIn(theme: ThemeId, id: MonsterId): boolean {
  const { monsters, lesserBoss, bosses } = THEMES[theme];
  return [...monsters, lesserBoss, ...bosses].some(
    (kind) => kind === id || MONSTERS[kind].brood === id,
  );
}

function useDescriptions(): (id: CodexId) => Omit<Entry, 'id'> {
  const t = useTranslations('dungeon');
  const { nameOf, supplyText } = useNames();
  const ofItem = (item: Item, text: Entry['text']) => ({
    sprite: lootSprite(item),
    name: nameOf(item),
    text,
  });

  return (id) => {
    if (isIn(MONSTERS, id)) {
      const { health, damage } = MONSTERS[id];
      const places = THEME_IDS.filter((theme) => livesIn(theme, id)).map((theme) =>
        t(`themes.${theme}`),
      );
      return {
        sprite: cycle(framesFor(id).idle, 0),
        name: t(`monsters.${id}`),
        text: t('codex.monster', { health, damage, places: places.join(', ') }),
      };
    }
    if (isIn(WEAPONS, id)) {
      const { damage, rate, range } = WEAPONS[id];
      return ofItem(bareWeapon(id, 0), t('codex.weapon', { damage, rate, range }));
    }
    if (isIn(PARTS, id)) {
      const part = { kind: 'part', id, rarity: 0, properties: [] } as const;
      return ofItem(part, <Bonuses bonuses={bonusesOf(part)} className="flex flex-wrap gap-x-3" />);
    }
    if (isIn(GEAR, id)) {
      return ofItem({ kind: 'gear', id, rarity: 0 }, t(`about.${id}`));
    }
    if (isIn(SUPPLIES, id)) {
      return ofItem(supply(id), supplyText(id));
    }
    const key = keyOf(id);
    return { sprite: emblemOf(id), name: t(`${key}.name`), text: t(`${key}.text`) };
  };
}

function keyOf(id: Extract<CodexId, EmblemId>) {
  if (isIn(PERKS, id)) {
    return `perks.${id}` as const;
  }
  if (isIn(ELITES, id)) {
    return `elites.${id}` as const;
  }
  return isIn(CURSES, id) ? (`curses.${id}` as const) : (`shrines.${id}` as const);
}
