'use client';

import { clsx } from 'clsx';
import { Flag, Heart, Pause, Skull, Star } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { hudPress } from '@/components/ui/hud-press';
import { actionFor, type Controls } from '@/lib/games/raycaster/client/controls';
import { type Hud as HudState, weaponBit } from '@/lib/games/raycaster/client/hud';
import type { LevelSession } from '@/lib/games/raycaster/client/level-session';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import { ItemType } from '@/lib/games/raycaster/content/types';
import { WEAPON_ORDER } from '@/lib/games/raycaster/content/weapons';
import { clockText } from '@/lib/platform/time';
import { MapView } from './map-view';
import styles from './play.module.css';
import { SpriteIcon } from './sprite-icon';

const LOW_HEALTH_SHARE = 0.3;

interface HudProps {
  readonly session: LevelSession;
  readonly controls: Controls;
  readonly badge: ReactNode;
  readonly clock: ReactNode;
  readonly aside: ReactNode;
}

export function Hud({ session, controls, badge, clock, aside }: HudProps) {
  const t = useTranslations('raycaster');
  const hud = useStore(session.store, (state) => state.hud);
  return (
    hud && (
      <div className="safe-area pointer-events-none">
        <div className="absolute top-3 left-3 flex items-start gap-2 short:top-2">
          <button
            type="button"
            aria-label={t('pause.title')}
            {...hudPress(() => session.pause())}
            className={clsx(styles.plate, 'pointer-events-auto grid size-11 place-items-center')}
          >
            <Pause className="size-5" />
          </button>
          <Tally hud={hud} badge={badge} clock={clock} />
        </div>
        {/* Not positioned, so that a wide screen can centre the boss's bar. */}
        <div className="mt-15.5 mr-30 ml-3 flex flex-wrap items-center gap-1 short:mt-14.5 short:mr-30! sm:mr-42">
          {aside}
          <div className="min-w-0 flex-1 basis-24">
            {hud.boss && hud.bossPercent > 0 ? (
              <BossBar {...hud} boss={hud.boss} />
            ) : (
              <Task hud={hud} />
            )}
          </div>
        </div>
        <MapView session={session} hud={hud} />
        <div className={styles.status}>
          <div className="flex items-end gap-2">
            <Health hud={hud} />
            <Keys hud={hud} />
          </div>
          <div className="flex items-end gap-2">
            <Arsenal hud={hud} controls={controls} />
            <div
              className={clsx(
                styles.plate,
                'flex h-14 items-center gap-2 px-3 short:h-11 max-sm:gap-1 max-sm:px-2',
              )}
            >
              <SpriteIcon name={hud.weapon} className="h-8 w-16 short:h-6 short:w-12 max-sm:w-12" />
              <span
                role="img"
                aria-label={t('hud.weapon', {
                  weapon: t(`things.${hud.weapon}`),
                  ammo: hud.ammo ?? -1,
                })}
                className={clsx('title min-w-9 text-right text-4xl', hud.ammo === 0 && 'text-bad')}
              >
                {hud.ammo ?? '∞'}
              </span>
            </div>
          </div>
        </div>
      </div>
    )
  );
}

function Tally({ hud, badge, clock }: { hud: HudState } & Pick<HudProps, 'badge' | 'clock'>) {
  const t = useTranslations();
  const format = useFormatter();
  return (
    <div
      className={clsx(
        styles.plate,
        'title flex h-11 items-center gap-3 px-3 text-2xl max-[23rem]:gap-1.5 max-[23rem]:px-1.5 max-[23rem]:text-xl [&_svg]:size-4',
      )}
    >
      <span
        role="img"
        aria-label={t('raycaster.hud.enemies', { count: hud.enemiesLeft })}
        className="flex items-center gap-1.5"
      >
        <Skull className="text-bad" />
        {hud.enemiesLeft}
      </span>
      {clock ?? (
        <span
          role="img"
          aria-label={t('raycaster.hud.score', { score: hud.score })}
          className="flex items-center gap-1.5"
        >
          <Star className="text-warn" />
          {format.number(hud.score)}
        </span>
      )}
      {badge}
    </div>
  );
}

function Health({ hud: { health, maxHealth } }: { hud: HudState }) {
  const t = useTranslations('raycaster.hud');
  const share = Math.min(1, health / maxHealth);
  const isLow = share <= LOW_HEALTH_SHARE;
  return (
    <div
      role="img"
      aria-label={t('health', { health })}
      className={clsx(
        styles.plate,
        'grid h-14 w-36 content-center gap-1 px-3 short:h-11 short:w-26 short:gap-0 max-sm:w-24 max-sm:px-2',
      )}
    >
      <span
        className={clsx(
          'title flex items-center gap-2 text-4xl short:text-3xl',
          isLow && 'text-bad',
        )}
      >
        <Heart className={clsx('size-5 fill-current text-bad', isLow && 'animate-pulse')} />
        {health}
      </span>
      <span className="h-1.5 bg-night-600">
        <span
          className={clsx('block h-full transition-[width]', isLow ? 'bg-bad' : 'bg-good')}
          style={{ width: `${share * 100}%` }}
        />
      </span>
    </div>
  );
}

function Keys({ hud }: { hud: HudState }) {
  const t = useTranslations('raycaster.things');
  const keys = [
    ...(hud.hasSilverKey ? ([ItemType.SILVER_KEY] as const) : []),
    ...(hud.hasGoldKey ? ([ItemType.GOLD_KEY] as const) : []),
  ];
  return keys.map((key) => (
    <span
      key={key}
      role="img"
      aria-label={t(key)}
      className={clsx(styles.plate, 'grid h-14 w-9 place-items-center short:h-11 max-sm:w-7')}
    >
      <SpriteIcon name={key} className="h-8 w-6" />
    </span>
  ));
}

function Arsenal({ hud, controls }: { hud: HudState; controls: Controls }) {
  const t = useTranslations('raycaster.things');
  return (
    <div className="absolute right-0 bottom-16 grid gap-1 in-data-touch:hidden short:hidden">
      {WEAPON_ORDER.map(
        (weapon, index) =>
          (hud.ownedBits & weaponBit(weapon)) !== 0 && (
            <button
              key={weapon}
              type="button"
              aria-label={`${index + 1}: ${t(weapon)}`}
              aria-pressed={weapon === hud.weapon}
              {...hudPress(() => controls.press(actionFor(weapon)))}
              className={clsx(
                styles.plate,
                'pointer-events-auto flex h-8 items-center gap-2 px-2.5 font-display text-muted text-xl aria-pressed:text-accent aria-pressed:ring-2',
              )}
            >
              {index + 1}
              <SpriteIcon name={weapon} className="h-5 w-12" />
            </button>
          ),
      )}
    </div>
  );
}

/** What opens the exit, below the tally. */
function Task({ hud: { task, secondsLeft, levers, leversLeft, boss } }: { hud: HudState }) {
  const t = useTranslations('raycaster');
  const isTimed = secondsLeft !== null && task !== 'exit';
  return (
    <p
      className={clsx(
        styles.plate,
        'flex w-fit items-center gap-1.5 px-2 py-1 font-semibold text-xs lg:text-sm',
      )}
    >
      <Flag className="size-3.5 shrink-0 fill-current text-[#f59bff]" />
      {t(`tasks.${task}`, {
        done: levers - leversLeft,
        levers,
        boss: boss ? t(`things.${boss}`) : '',
      })}
      {isTimed && (
        <span
          role="timer"
          className={clsx(
            'title text-3xl',
            task === 'flee' && secondsLeft <= 10 ? 'text-bad' : 'text-accent',
          )}
        >
          {clockText(secondsLeft)}
        </span>
      )}
    </p>
  );
}

function BossBar({
  boss,
  bossPercent: percent,
  bossMove,
}: HudState & { boss: NonNullable<HudState['boss']> }) {
  const t = useTranslations('raycaster');
  const phases = ENEMIES[boss].phases.length;
  return (
    <div className="top-15 text-center sm:-translate-x-1/2 sm:absolute sm:left-1/2 sm:w-96 short:top-12 sm:short:w-64 lg:top-3 sm:max-lg:in-[:has(>[data-race])]:top-27!">
      <div role="img" aria-label={`${t(`things.${boss}`)}: ${percent} %`}>
        <span className="title text-3xl tight:text-xl">{t(`things.${boss}`)}</span>
        <div className="relative h-3 border border-cream/40 bg-night-950/80 tight:h-2">
          <div className="h-full bg-[#e23b3b]" style={{ width: `${percent}%` }} />
          <div
            className="absolute inset-0 bg-linear-to-l from-[0.125rem] from-cream/70 to-[0.125rem] to-transparent"
            style={{ backgroundSize: `${100 / phases}% 100%` }}
          />
        </div>
      </div>
      {bossMove && (
        <p
          className={clsx(
            styles.plate,
            'mt-1 inline-block px-2 py-0.5 font-bold text-warn text-xs lg:text-base',
          )}
        >
          {t(`moves.${bossMove}`)}
        </p>
      )}
    </div>
  );
}
