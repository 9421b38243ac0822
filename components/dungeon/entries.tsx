import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { lootSprite } from '@/lib/games/dungeon/client/art/items';
import type { Sprite } from '@/lib/games/dungeon/client/art/sprite';
import type { Hero } from '@/lib/games/dungeon/rules/state';
import { Pixels } from './pixels';
import { useNames } from './use-names';

const SHADOW = 'opacity-60 brightness-0';

export interface Entry {
  readonly id: string;
  readonly sprite: Sprite;
  readonly name: string;
  readonly text: ReactNode;
  /** Shown as a shadow. */
  readonly isUnknown?: boolean;
}

interface Props {
  readonly label: string;
  readonly entries: readonly Entry[];
  /** For the list, and for the line that describes the chosen entry. */
  readonly listClassName?: string;
  readonly textClassName?: string;
  /** The chosen entry is also shown large. */
  readonly hasPortrait?: boolean;
}

/** Pictures, of which the one last hovered, tapped or focused is described below. */
export function Entries({ label, entries, listClassName, textClassName, hasPortrait }: Props) {
  const [chosenId, choose] = useState<string>();
  const chosen =
    entries.find(({ id }) => id === chosenId) ??
    entries.find(({ isUnknown }) => !isUnknown) ??
    entries[0];
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <ul aria-label={label} className={clsx('flex gap-1 p-0.5', listClassName)}>
        {entries.map(({ id, sprite, name, isUnknown }) => (
          <li key={id}>
            <button
              type="button"
              aria-label={name}
              aria-pressed={id === chosen?.id}
              onClick={() => choose(id)}
              onFocus={() => choose(id)}
              onMouseEnter={() => choose(id)}
              className="grid size-11 place-items-center rounded-lg border-2 border-night-600 bg-night-700 aria-pressed:border-accent"
            >
              <Pixels
                sprite={sprite}
                zoom={sprite.width < 13 ? 3 : 2}
                className={clsx('max-h-9 max-w-9', isUnknown && SHADOW)}
              />
            </button>
          </li>
        ))}
      </ul>
      <div
        className={clsx(
          'flex gap-3 text-muted text-sm leading-tight short:text-xs',
          hasPortrait && 'items-center',
          textClassName,
        )}
      >
        {hasPortrait && chosen && (
          <span className="grid size-24 shrink-0 place-items-center rounded-2xl bg-radial from-night-500 to-night-950 tight:size-14 short:size-14">
            <Pixels
              sprite={chosen.sprite}
              className={clsx('size-20 tight:size-12 short:size-12', chosen.isUnknown && SHADOW)}
            />
          </span>
        )}
        <div className="min-w-0">
          <b
            className={clsx('mr-1.5 text-cream', hasPortrait && 'title block font-normal text-2xl')}
          >
            {chosen?.name}
          </b>
          {chosen?.text}
        </div>
      </div>
    </div>
  );
}

/** The hero's skill, what they hold, their perks and their curses, in one row. */
export function Build({ hero }: { hero: Hero }) {
  const t = useTranslations('dungeon');
  const { nameOf, rarityName } = useNames();
  const { classId, hands, perks, curses } = hero;
  const entries: Entry[] = [
    {
      id: classId,
      sprite: emblemOf(classId),
      name: t(`skills.${classId}.name`),
      text: t(`skills.${classId}.text`),
    },
    ...hands.flatMap((item, hand) =>
      item
        ? {
            id: `hand ${hand}`,
            sprite: lootSprite(item),
            name: nameOf(item),
            text: rarityName(item),
          }
        : [],
    ),
    ...curses.map((id) => ({
      id,
      sprite: emblemOf(id),
      name: t(`curses.${id}.name`),
      text: t(`curses.${id}.text`),
    })),
    ...perks.map((id) => ({
      id,
      sprite: emblemOf(id),
      name: t(`perks.${id}.name`),
      text: t(`perks.${id}.text`),
    })),
  ];
  return (
    <Entries
      label={t('build.title')}
      entries={entries}
      listClassName="flex-wrap tight:flex-nowrap tight:overflow-x-auto"
      textClassName="min-h-[2lh] short:min-h-0"
    />
  );
}
