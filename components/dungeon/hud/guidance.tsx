import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { use } from 'react';
import { lootSprite } from '@/lib/games/dungeon/client/art/items';
import { isPitchedBattle } from '@/lib/games/dungeon/client/play-state';
import type { Thing } from '@/lib/games/dungeon/rules/commands';
import styles from '../dungeon.module.css';
import { Pixels } from '../pixels';
import { colourOf, useNames } from '../use-names';
import { DailyContext, TeamContext, usePlay, usePlayState } from '../use-play';
import { FindCard } from './find-card';
import { KeyCap, PLATE, useActionKey } from './hud-button';

/** A find to fit, or else the hint that is needed now. */
export function Hint() {
  const t = useTranslations('dungeon.hints');
  const keyOf = useActionKey();
  const device = usePlayState((state) => state.device);
  const hint = usePlayState((state) => (state.boss ? null : state.hint));
  const find = usePlayState((state) => state.find);
  if (find) {
    return <FindCard find={find} />;
  }
  const walk = (['up', 'left', 'down', 'right'] as const).map(keyOf).join(' ');
  return (
    hint && (
      <p
        key={hint}
        role="status"
        className={clsx(
          PLATE,
          'max-w-md animate-rise border-accent/70 px-3 py-1.5 text-center font-medium text-sm short:py-1 short:text-xs',
        )}
      >
        {t(hint, {
          device,
          walk,
          roll: keyOf('roll'),
          heal: keyOf('heal'),
          bag: keyOf('bag'),
          attack: keyOf('attack'),
          ping: keyOf('ping'),
          skill: keyOf('skill'),
          interact: keyOf('interact'),
        })}
      </p>
    )
  );
}

/** Names the floor for a moment on arrival. */
export function Arrival() {
  const t = useTranslations('dungeon');
  const depth = usePlayState((state) => state.depth);
  const theme = usePlayState((state) => state.theme);
  const isBusy = usePlayState(isPitchedBattle);
  // A run begins in the camp, or with the daily's briefing.
  const firstDepth = use(DailyContext) ? 1 : 0;
  return (
    depth > firstDepth && (
      <p
        key={depth}
        aria-hidden
        className={clsx(
          styles.arrival,
          'title absolute inset-x-0 top-[24%] short:top-[15%] text-center text-6xl short:text-4xl',
          isBusy && 'invisible',
        )}
      >
        {t('hud.depth', { depth })}
        <span className="block text-3xl text-accent short:text-2xl">{t(`themes.${theme}`)}</span>
      </p>
    )
  );
}

export function useThingText() {
  const t = useTranslations('dungeon');
  const { labelOf } = useNames();
  const hasKey = usePlayState((state) => state.hasKey);
  return (thing: Thing) => {
    switch (thing.type) {
      case 'pickUp':
        return labelOf(thing.loot);
      case 'pray':
        return t(`shrines.${thing.shrine}.name`);
      case 'meet':
        return t(`classes.${thing.classId}.name`);
      default:
        return t(`things.${thing.type === 'descend' && !hasKey ? 'locked' : thing.type}`);
    }
  };
}

/** Floats over the thing in focus; the game moves it. */
export function FocusLabel() {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const focus = usePlayState((state) => (isPitchedBattle(state) ? null : state.focus));
  // A small screen has no room for both.
  const hasCard = usePlayState(({ find }) => find?.command.type === 'equip');
  const textOf = useThingText();
  const { rarityName } = useNames();
  const loot = focus?.thing.type === 'pickUp' ? focus.thing.loot : undefined;
  return (
    <div
      ref={(element) => {
        play.focus.label = element;
      }}
      role="status"
      className={clsx(styles.label, hasCard && 'tight:opacity-0')}
    >
      {focus && (
        <p className={clsx(PLATE, 'px-2 py-1 text-center font-bold text-sm leading-tight')}>
          {focus.isInReach && <KeyCap action="interact" className="mr-1.5" />}
          <span style={{ color: loot && colourOf(loot) }}>{textOf(focus.thing)}</span>
          <span className="block font-medium text-muted text-xs">
            {[
              loot && rarityName(loot),
              focus.thing.type === 'pray' && t(`shrines.${focus.thing.shrine}.text`),
              !focus.isInReach && t('things.tooFar'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </p>
      )}
    </div>
  );
}

/** What was just gained, or refused. */
export function NewsList({ most, className }: { most: number; className?: string }) {
  const t = useTranslations('dungeon');
  const name = use(TeamContext)?.partnerName ?? '';
  const news = usePlayState((state) => state.news);
  const { labelOf } = useNames();
  return (
    <div role="log" className={clsx('pointer-events-none flex flex-col gap-1', className)}>
      {news.slice(-most).map((item) => (
        <p
          key={item.id}
          style={{ color: 'loot' in item ? colourOf(item.loot) : undefined }}
          className="flex animate-rise items-center gap-2 rounded-lg bg-night-950/85 px-2 py-1 font-semibold text-bad text-xs sm:text-sm"
        >
          {'loot' in item && <Pixels sprite={lootSprite(item.loot)} className="h-5 w-6" />}
          {'loot' in item && `+ ${labelOf(item.loot)}`}
          {'refusal' in item && t(`refusals.${item.refusal}`, { name })}
          {'curse' in item &&
            t('deeds.cursed', {
              name: t(`curses.${item.curse}.name`),
              text: t(`curses.${item.curse}.text`),
            })}
          {'deed' in item && <span className="text-cream">{t(`deeds.${item.deed}`)}</span>}
          {'team' in item && (
            <span className="text-cream">{t(`team.news.${item.team}`, { name })}</span>
          )}
        </p>
      ))}
    </div>
  );
}
