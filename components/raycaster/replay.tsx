'use client';

import { clsx } from 'clsx';
import { Heart, Skull } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { useStore } from 'zustand';
import { ReplayFrame } from '@/components/replay/replay-frame';
import { ReplayPage } from '@/components/replay/replay-page';
import { useLifetime } from '@/components/shell/use-lifetime';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/raycaster/addresses';
import { ReplayViewer } from '@/lib/games/raycaster/client/replay-viewer';
import { trialOfCourse } from '@/lib/games/raycaster/rules/courses';
import { RULES_VERSION, STEPS_PER_SECOND } from '@/lib/games/raycaster/rules/state';
import type { Replay } from '@/lib/platform/runs/contract';
import styles from './play.module.css';
import { SpriteIcon } from './sprite-icon';

export function RunReplay() {
  return (
    <ReplayPage game="raycaster" canShow={(rulesVersion) => rulesVersion === RULES_VERSION}>
      {(replay) => <Watching replay={replay} />}
    </ReplayPage>
  );
}

/** A time trial is played against this run's ghost. A daily has its own page. */
function playHrefOf({ id, course, day }: Replay): string | undefined {
  const trial = trialOfCourse(course);
  if (trial) {
    return addresses.trial(trial.map, trial.course === course ? id : undefined);
  }
  return day ? undefined : addresses.trials;
}

function Watching({ replay }: { replay: Replay }) {
  const t = useTranslations('raycaster.replay');
  const viewer = useLifetime(useCallback(() => new ReplayViewer(replay), [replay]));
  if (!viewer) {
    return <LoadingScreen />;
  }
  return (
    <ReplayFrame
      replay={replay}
      playHref={playHrefOf(replay)}
      length={viewer.length}
      stepsPerSecond={STEPS_PER_SECOND}
      show={viewer.show}
    >
      <canvas
        ref={viewer.attach}
        role="img"
        aria-label={t('view', { name: replay.name })}
        className="absolute size-full [image-rendering:pixelated]"
      />
      <Figures viewer={viewer} />
    </ReplayFrame>
  );
}

function Figures({ viewer }: { viewer: ReplayViewer }) {
  const t = useTranslations('raycaster');
  const { health, enemiesLeft, weapon, ammo } = useStore(viewer.store);
  return (
    <>
      {health === 0 && (
        <p className="title absolute inset-0 grid place-items-center bg-[#4a0510]/65 text-5xl">
          {t('replay.fallen')}
        </p>
      )}
      <div
        className={clsx(
          styles.plate,
          'title absolute top-2 left-2 flex h-10 items-center gap-4 px-3 text-2xl *:flex *:items-center *:gap-1.5 [&_svg]:size-4',
        )}
      >
        <span role="img" aria-label={t('hud.enemies', { count: enemiesLeft })}>
          <Skull className="text-bad" />
          {enemiesLeft}
        </span>
        <span role="img" aria-label={t('hud.health', { health })}>
          <Heart className="fill-current text-bad" />
          {health}
        </span>
        <span
          role="img"
          aria-label={t('hud.weapon', { weapon: t(`things.${weapon}`), ammo: ammo ?? -1 })}
        >
          <SpriteIcon name={weapon} className="h-5 w-10" />
          {ammo ?? '∞'}
        </span>
      </div>
    </>
  );
}
