import { clsx } from 'clsx';
import { Sparkles } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { SaveIcon } from '@/components/shell/save-notices';
import { ELITE_COLOURS, emblemOf } from '@/lib/games/dungeon/client/art/emblems';
import { iconOf, POTION_OF } from '@/lib/games/dungeon/client/art/items';
import { isPitchedBattle } from '@/lib/games/dungeon/client/play-state';
import { MONSTERS, type MonsterId } from '@/lib/games/dungeon/content/monsters';
import { EFFECT_IDS } from '@/lib/games/dungeon/content/supplies';
import { isPerkDue } from '@/lib/games/dungeon/rules/builds';
import { MAX_HEALTH } from '@/lib/games/dungeon/rules/items/bag';
import { TICKS_PER_SECOND } from '@/lib/games/dungeon/rules/time';
import { Pixels, Souls } from '../pixels';
import { DailyContext, usePlay, usePlayState } from '../use-play';
import { HudButton, PLATE } from './hud-button';

export const LOW_HEALTH = 35;
export const TRACK = 'relative overflow-hidden rounded-md border-2 border-night-950 bg-night-700';
export const FILL =
  'absolute inset-y-0 left-0 shadow-[inset_0_3px_#ffffff38,inset_0_-3px_#00000038] transition-[width]';

export function HealthBar({
  className,
  width = 'w-28 sm:w-44',
}: {
  className?: string;
  width?: string;
}) {
  const t = useTranslations('dungeon.hud');
  const health = usePlayState(({ hero }) => hero.health);
  const digesting = usePlayState(({ hero }) => hero.digesting);
  return (
    <div className={clsx('flex items-center', className)}>
      <Pixels
        sprite={iconOf('heart')}
        className={clsx('-mr-2 z-1 w-8', health <= LOW_HEALTH && 'animate-pulse')}
      />
      {/* biome-ignore lint/a11y/useSemanticElements: a native meter cannot show the health to come */}
      <div
        role="meter"
        aria-label={t('health')}
        aria-valuenow={health}
        aria-valuemin={0}
        aria-valuemax={MAX_HEALTH}
        className={clsx(TRACK, 'h-6', width)}
      >
        <div className={clsx(FILL, 'bg-warn/50')} style={{ width: `${health + digesting}%` }} />
        <div className={clsx(FILL, 'bg-[#c22f3e]')} style={{ width: `${health}%` }} />
        <span className="title absolute inset-0 grid place-items-center text-xl">{health}</span>
      </div>
    </div>
  );
}

export function KeyMark({ hasKey }: { hasKey: boolean }) {
  const t = useTranslations('dungeon.hud');
  return (
    <span role="img" aria-label={t(hasKey ? 'hasKey' : 'noKey')}>
      <Pixels sprite={iconOf('key')} zoom={2} className={hasKey ? '' : 'opacity-30 grayscale'} />
    </span>
  );
}

export function Vitals({ children }: { children?: ReactNode }) {
  const t = useTranslations('dungeon');
  const { seat } = usePlay();
  const daily = use(DailyContext);
  const { hero, tick, hasKey, depth, find } = usePlayState((state) => state);
  const isBusy = usePlayState(isPitchedBattle);
  const secondsOf = (until = 0) => Math.ceil((until - tick) / TICKS_PER_SECOND);
  return (
    <div className="flex flex-col items-start gap-1.5">
      <HealthBar />
      {daily?.plate ?? (
        <div
          className={clsx(
            PLATE,
            'flex flex-wrap items-center gap-x-3 px-2 py-0.5 max-[23rem]:max-w-34',
          )}
        >
          <Souls count={hero.profile.souls} className="text-2xl" />
          {depth > 0 && <KeyMark hasKey={hasKey} />}
          {seat.saveStatus && <SaveIcon status={seat.saveStatus} />}
        </div>
      )}
      {children}
      {/* Below a partner's plate, a phone held sideways has its belt at the edge. */}
      <ul className={clsx('flex max-w-44 flex-wrap items-start gap-1', children && 'short:pl-12')}>
        {isPerkDue({ depth }, hero) && !find && !isBusy && (
          <li>
            <HudButton
              action="fit"
              label={t('build.choose')}
              className="border-warn! px-2 font-display text-warn text-xl group-has-data-banner/hud:invisible"
            >
              <Sparkles className="size-5 animate-pulse" />
              {t('build.due')}
            </HudButton>
          </li>
        )}
        {hero.curses.map((curse) => (
          <li key={curse} className={clsx(PLATE, 'p-1')}>
            <Pixels sprite={emblemOf(curse)} className="size-5" />
            <span className="sr-only">{t(`curses.${curse}.name`)}</span>
          </li>
        ))}
        {EFFECT_IDS.filter((effect) => secondsOf(hero.effectsUntil[effect]) > 0).map((effect) => (
          <li
            key={effect}
            className={clsx(PLATE, 'flex items-center gap-1 px-1.5 font-display text-xl')}
          >
            <Pixels sprite={iconOf(POTION_OF[effect])} className="size-5" />
            <span className="sr-only">{t(`items.${POTION_OF[effect]}`)}</span>{' '}
            {secondsOf(hero.effectsUntil[effect])} s
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The boss's health, or else the count of waves and the trait of an elite nearby. */
export function FightStatus() {
  const t = useTranslations('dungeon');
  const { boss, waves, elite } = usePlayState((state) => state);
  if (boss) {
    return <BossMeter boss={boss.type} percent={Math.ceil(boss.share * 100)} />;
  }
  return (
    <div className="flex flex-wrap justify-center gap-1 empty:hidden">
      {waves && waves.count > 1 && (
        <p className={clsx(PLATE, 'title px-2 text-2xl short:text-xl')}>{t('hud.wave', waves)}</p>
      )}
      {elite && (
        <p className={clsx(PLATE, 'flex items-center gap-1.5 px-2 py-0.5 text-xs')}>
          <Pixels sprite={emblemOf(elite.trait)} zoom={2} />
          <b style={{ color: ELITE_COLOURS[elite.trait] }}>{t(`elites.${elite.trait}.name`)}</b>
          <span>{t(`elites.${elite.trait}.text`)}</span>
        </p>
      )}
    </div>
  );
}

export function BossMeter({ boss, percent }: { boss: MonsterId; percent: number }) {
  const name = useTranslations('dungeon.monsters')(boss);
  return (
    <div className="w-full max-w-md animate-rise text-center">
      <p className="title text-3xl short:text-2xl">{name}</p>
      {/* biome-ignore lint/a11y/useSemanticElements: a native meter cannot show the phases */}
      <div role="meter" aria-label={name} aria-valuenow={percent} className={clsx(TRACK, 'h-4')}>
        <div className={clsx(FILL, 'bg-[#b557e8]')} style={{ width: `${percent}%` }} />
        <div className="absolute inset-0 flex divide-x-2 divide-night-950 *:flex-1">
          {[...MONSTERS[boss].phases.keys()].map((phase) => (
            <div key={phase} />
          ))}
        </div>
      </div>
    </div>
  );
}
